export function installUsage(): void {}
