export { NotificationFeature } from './notification-feature';
export { notificationsMigration } from './notification-table';
