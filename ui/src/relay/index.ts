export function installRelay(): void {}
