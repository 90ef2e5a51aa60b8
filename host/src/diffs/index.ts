export { Blobs, MAX_TEXT_BYTES } from './blobs';
export { FileDiffs } from './file-diffs';
export { generatedAmong } from './generated';
export { LineCounter } from './line-counter';
export { decodeText, linesOf, moveLine, touches } from './lines';
export { checkNameable, entriesOf, isNameable } from './paths';
export { remembered } from './remembered';
export { Trees, type Comparison, type ListedChange } from './trees';
