export function installFiling(): void {}
