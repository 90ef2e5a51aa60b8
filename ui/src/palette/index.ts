export function installPalette(): void {}
