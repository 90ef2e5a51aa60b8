export function installFiles(): void {}
