export function installDevices(): void {}
