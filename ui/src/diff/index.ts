export type { LineNote } from './body-rows';
export type { Content, DiffFile } from './diff-file';
export { DiffView } from './diff-view';
export { FilePath, LineCounts } from './file-labels';
export { placeOfLines, type LineSelection } from './selection';
