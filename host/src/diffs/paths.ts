import { BelayError, type FileChange } from '@belay/sdk';
import type { IndexEntry } from '../git';

/** What a change leaves at each path that it touches. */
export function entriesOf({ path, oldPath, after }: Pick<FileChange, 'path' | 'oldPath' | 'after'>): IndexEntry[] {
  return [{ path, version: after }, ...(oldPath === null ? [] : [{ path: oldPath, version: null }])];
}

/** Bytes of a name that are not UTF-8 arrive as U+FFFD, and so would name another file. */
export const isNameable = (path: string) => !path.includes('\uFFFD');

export function checkNameable(paths: readonly string[]): void {
  const odd = paths.find((path) => !isNameable(path));
  if (odd) throw new BelayError('unsupported', `The name of ${odd} is not UTF-8. Rename the file, or use git for it.`);
}
