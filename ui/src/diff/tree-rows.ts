import type { DiffFile } from './diff-file';

export interface TreeRow {
  /** A folder's ends in a slash. */
  path: string;
  name: string;
  depth: number;
  file?: DiffFile;
}

/** The folder below `within` that a path lies in, or nothing for a file right there. */
const folderOf = (path: string, within: string) => path.slice(0, path.indexOf('/', within.length) + 1);

/** Files in git's order, as a tree. A folder that holds only another shares its row. */
export function treeRows(files: readonly DiffFile[], closed: ReadonlySet<string>, within = '', depth = 0): TreeRow[] {
  const groups = new Map<string, DiffFile[]>();
  for (const file of files) {
    const key = folderOf(file.path, within) || file.path;
    if (!groups.get(key)?.push(file)) groups.set(key, [file]);
  }
  return [...groups].flatMap(([key, inside]) => {
    if (!key.endsWith('/')) return [{ path: key, name: key.slice(within.length), depth, file: inside[0] }];
    const deepest = (folder: string): string => {
      const next = folderOf(inside[0]?.path ?? '', folder);
      return next && inside.every(({ path }) => path.startsWith(next)) ? deepest(next) : folder;
    };
    const path = deepest(key);
    const row = { path, name: path.slice(within.length, -1), depth };
    return closed.has(path) ? [row] : [row, ...treeRows(inside, closed, path, depth + 1)];
  });
}
