export function installRaces(): void {}
