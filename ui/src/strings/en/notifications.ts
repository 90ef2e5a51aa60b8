export const notifications = {
  'notifications.waiting': '“{{name}}” is waiting for you',
  'notifications.finished': '“{{name}}” has finished',
  'notifications.failed': '“{{name}}” has failed',
  'notifications.show': 'Show',
  'notifications.allow': 'Allow desktop notifications',
  'notifications.blocked': 'The browser blocks notifications from Belay. Allow them in its settings for this site.',
} as const;
