export const controlSettings = {};
