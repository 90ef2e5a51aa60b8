/** One line of the list: a folder, a file, or a match in one. */
export interface Row {
  path: string;
  label: string;
  depth: number;
  /** Only a folder has this. */
  unfolded?: boolean;
  line?: number;
  detail?: string;
}

export interface Folder {
  folders: Map<string, Folder>;
  files: string[];
}

const byName = new Intl.Collator(undefined, { numeric: true }).compare;

export function treeOf(paths: readonly string[]): Folder {
  const root: Folder = { folders: new Map(), files: [] };
  for (const path of paths) {
    const names = path.split('/');
    let folder = root;
    for (const name of names.slice(0, -1)) {
      const inner = folder.folders.get(name) ?? { folders: new Map(), files: [] };
      folder.folders.set(name, inner);
      folder = inner;
    }
    folder.files.push(names.at(-1) ?? '');
  }
  return root;
}

/** What shows of a tree: folders first, and inside only those that are unfolded. */
export function treeRows({ folders, files }: Folder, unfolded: readonly string[], prefix = '', depth = 0): Row[] {
  const folderRows = [...folders]
    .sort(([a], [b]) => byName(a, b))
    .flatMap(([label, inner]) => {
      const row = { path: prefix + label, label, depth, unfolded: unfolded.includes(prefix + label) };
      return [row, ...(row.unfolded ? treeRows(inner, unfolded, `${row.path}/`, depth + 1) : [])];
    });
  return [...folderRows, ...files.toSorted(byName).map((label) => ({ path: prefix + label, label, depth }))];
}

export function fileRow(path: string): Row {
  const slash = path.lastIndexOf('/');
  return { path, label: path.slice(slash + 1), depth: 0, detail: path.slice(0, Math.max(0, slash)) };
}
