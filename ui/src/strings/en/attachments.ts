export const attachments = {
  'attachments.unreadable': '“{{name}}” cannot be read. If it is a folder, type its path instead.',
} as const;
