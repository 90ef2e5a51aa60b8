export { Desktop } from './desktop';
export { NotificationFeature } from './notification-feature';
export { notificationsMigration } from './notification-table';
export { Presence } from './presence';
