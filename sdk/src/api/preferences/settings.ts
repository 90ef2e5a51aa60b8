export const preferenceSettings = {};
