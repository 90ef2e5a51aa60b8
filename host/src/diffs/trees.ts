import { fileVersionSchema, type FileChange, type FileVersion } from '@belay/sdk';
import QuickLRU from 'quick-lru';
import { inject, singleton } from 'tsyringe';
import { Git } from '../git';
import { remembered } from './remembered';

const FLAGS = ['-r', '-z', '--raw', '--numstat', '--no-abbrev', '--find-renames', '--ignore-submodules=none'];
const STATUSES: Record<string, FileChange['status']> = { A: 'added', D: 'deleted', R: 'renamed' };

const versionOf = (mode?: string, id?: string): FileVersion =>
  Number(mode) === 0 ? null : fileVersionSchema.parse({ mode, id });

/** Reads `--raw --numstat -z`: an entry for each file, and then its counts in the same order. */
function parseChanges(output: string): FileChange[] {
  const fields = output.split('\0').reverse();
  const next = () => fields.pop() ?? '';
  const listed: Omit<FileChange, 'added' | 'removed' | 'binary'>[] = [];
  while (fields.at(-1)?.startsWith(':')) {
    const [oldMode, mode, oldId, id, letters = ''] = next().slice(1).split(' ');
    const status = STATUSES[letters.charAt(0)] ?? 'modified';
    const oldPath = status === 'renamed' ? next() : null;
    listed.push({ path: next(), oldPath, status, before: versionOf(oldMode, oldId), after: versionOf(mode, id) });
  }
  return listed.map((file) => {
    const [added, removed] = next().split('\t', 2);
    if (file.oldPath !== null) fields.length -= 2;
    return { ...file, added: Number(added) || 0, removed: Number(removed) || 0, binary: added === '-' };
  });
}

/** Reads git's trees. Each is named by the full id of a tree or a commit, so an answer holds for good. */
@singleton()
export class Trees {
  private readonly comparisons = new QuickLRU<string, Promise<FileChange[]>>({ maxSize: 32 });

  constructor(@inject(Git) private readonly git: Git) {}

  compare(cwd: string, from: string, to: string): Promise<readonly FileChange[]> {
    return remembered(this.comparisons, `${from} ${to} ${cwd}`, async () =>
      parseChanges(await this.git.read(cwd, ['diff-tree', ...FLAGS, from, to, '--'])),
    );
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
