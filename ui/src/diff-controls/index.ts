/** What commands need of the diff viewer, kept apart so that the viewer itself can be loaded on demand. */
export { DiffKeysDialog } from './keys-dialog';
export { DiffOptions, diffSwitches, useOptions } from './options';
