export const notificationSettings = {};
