export function installControl(): void {}
