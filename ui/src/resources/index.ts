export function installResources(): void {}
