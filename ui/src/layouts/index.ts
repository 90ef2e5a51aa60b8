export function installLayouts(): void {}
