export const profileSettings = {};
