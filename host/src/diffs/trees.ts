import type { FileChange, FileVersion } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { mapInSlices } from '../base';
import { Git } from '../git';

export const DIFF_TREE = ['diff-tree', '-r', '-z', '--find-renames', '--ignore-submodules=none'];
const STATUSES: Record<string, FileChange['status']> = { A: 'added', D: 'deleted', R: 'renamed' };

/** A change whose lines have not been counted, which is the slow part. */
export type ListedChange = Omit<FileChange, 'added' | 'removed' | 'binary'>;

export interface Comparison {
  from: string;
  to: string;
  files: readonly ListedChange[];
}

const versionOf = (mode?: string, id?: string) => (Number(mode) === 0 ? null : { mode, id }) as FileVersion;

/** An entry of `--raw -z`. A rename has a score and two paths. */
const RAW_CHANGE = /:(\d+) (\d+) (\w+) (\w+) (?:R\d*\0([^\0]+)|(\w+))\0([^\0]+)\0/g;

function toChange([, oldMode, mode, oldId, id, oldPath, letter = 'R', path = '']: RegExpMatchArray): ListedChange {
  const status = STATUSES[letter] ?? 'modified';
  return { path, oldPath: oldPath ?? null, status, before: versionOf(oldMode, oldId), after: versionOf(mode, id) };
}

/** Reads git's trees. Each is named by the full id of a tree or a commit. */
@singleton()
export class Trees {
  constructor(@inject(Git) private readonly git: Git) {}

  async compare(cwd: string, from: string, to: string): Promise<Comparison> {
    const output = await this.git.read(cwd, [...DIFF_TREE, '--raw', '--no-abbrev', from, to, '--']);
    return { from, to, files: await mapInSlices(output.matchAll(RAW_CHANGE), toChange) };
  }

  /** The id of what each of the paths holds, for those that exist. */
  async idsAt(cwd: string, tree: string, paths: readonly string[]): Promise<Map<string, string>> {
    const output = await this.git.read(cwd, ['ls-tree', '-z', tree, '--', ...new Set(paths)]);
    return new Map([...output.matchAll(/\d+ \w+ (\w+)\t([^\0]+)/g)].map(([, id = '', path = '']) => [path, id]));
  }

  empty(cwd: string): Promise<string> {
    return this.git.read(cwd, ['mktree']);
  }

  /** HEAD, or before the first commit a tree with nothing in it. */
  async head(cwd: string): Promise<string> {
    return (await this.git.commitOf(cwd, 'HEAD')) ?? this.empty(cwd);
  }
}
