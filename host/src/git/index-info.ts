import type { FileVersion } from '@belay/sdk';

/** What a path is to hold. No version removes it. */
export interface IndexEntry {
  path: string;
  version: FileVersion;
}

/** Input for `git update-index -z --index-info`, which takes each path as it stands and reads no file. */
export function indexInfo(entries: readonly IndexEntry[], idLength: number): string {
  const nothing = { mode: '0', id: '0'.repeat(idLength) };
  return entries
    .map(({ path, version }) => `${(version ?? nothing).mode} ${(version ?? nothing).id}\t${path}\0`)
    .join('');
}
