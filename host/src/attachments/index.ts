export { AttachmentFeature } from './attachment-feature';
