export { uploadAttachment } from './upload';

export function installAttachments(): void {}
