export { FileFeature } from './file-feature';
