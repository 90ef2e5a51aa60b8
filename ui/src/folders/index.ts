export function installFolders(): void {}
