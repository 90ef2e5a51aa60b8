export { NotificationFeature } from './notification-feature';
