export function installSandbox(): void {}
