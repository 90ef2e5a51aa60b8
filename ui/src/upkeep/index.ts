export function installUpkeep(): void {}
