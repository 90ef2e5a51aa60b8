export { AttachmentFeature } from './attachment-feature';
export { attachmentFolders } from './folders';
