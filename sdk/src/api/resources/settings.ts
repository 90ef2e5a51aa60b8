export const resourceSettings = {};
