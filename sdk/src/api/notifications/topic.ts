/** Out of date whenever a notification is raised or withdrawn. */
export const NOTIFICATIONS_TOPIC = 'notifications';
