export function installPulls(): void {}
