export function installProfiles(): void {}
