export function installDesktop(): void {}
