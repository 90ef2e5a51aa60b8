export const attachmentSettings = {};
