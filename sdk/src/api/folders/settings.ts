export const folderSettings = {};
