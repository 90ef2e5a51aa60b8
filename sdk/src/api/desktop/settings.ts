export const desktopSettings = {};
