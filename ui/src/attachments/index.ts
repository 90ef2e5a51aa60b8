export function installAttachments(): void {}
