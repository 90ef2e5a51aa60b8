export const desktopOperations = {};
