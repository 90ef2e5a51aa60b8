export function installPreferences(): void {}
