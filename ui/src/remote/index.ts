export function installRemote(): void {}
