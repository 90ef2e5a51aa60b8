export const attachments = {
  'attachments.attach': 'Attach files…',
  'attachments.progress': 'Attaching {{percent}}%',
  'attachments.unreadable': '“{{name}}” cannot be read. If it is a folder, type its path instead.',
  'attachments.notPasted': 'The file is stored as `{{path}}`, but its path was not pasted. {{reason}}',
} as const;
