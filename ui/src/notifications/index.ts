export function installNotifications(): void {}
