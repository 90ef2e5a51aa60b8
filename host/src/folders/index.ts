export { FolderFeature, foldersMigration } from './folder-feature';
