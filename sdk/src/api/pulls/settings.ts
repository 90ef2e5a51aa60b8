export const pullSettings = {};
