export const deviceSettings = {};
