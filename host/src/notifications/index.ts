export { DesktopNotifier } from './desktop-notifier';
export { NotificationFeature } from './notification-feature';
export { notificationsMigration } from './notification-table';
export { Presence } from './presence';
