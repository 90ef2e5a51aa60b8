import { BelayError, type LineEdit } from '@belay/sdk';
import QuickLRU from 'quick-lru';
import { inject, singleton } from 'tsyringe';
import { Git } from '../git';
import { linesOf, parseEdits } from './lines';
import { remembered } from './remembered';

/** Both sides of a text pass through the host's event loop whole, where more would be felt in typing. */
export const MAX_TEXT_BYTES = 4 * 1024 * 1024;

/** Whatever the user's settings say, the edits are those that `diff-tree` counted. */
const EDIT_FLAGS = [
  ...['--unified=0', '--inter-hunk-context=0', '--diff-algorithm=myers', '--indent-heuristic'],
  ...['--text', '--no-color', '--no-ext-diff', '--no-textconv'],
];

interface Pair {
  before: string | undefined;
  after: string | undefined;
  ignoreWhitespace?: boolean;
}

/** Reads and compares the contents that git stores. Git does the work, in a process of its own. */
@singleton()
export class Blobs {
  private readonly comparisons = new QuickLRU<string, Promise<LineEdit[]>>({ maxSize: 256 });

  constructor(@inject(Git) private readonly git: Git) {}

  /** In bytes, for those that git has. */
  async sizesOf(cwd: string, ids: readonly string[]): Promise<Map<string, number>> {
    if (ids.length === 0) return new Map();
    const output = await this.git.read(cwd, ['cat-file', '--batch-check'], { input: `${ids.join('\n')}\n` });
    return new Map([...output.matchAll(/^(\w+) blob (\d+)$/gm)].map(([, id = '', size]) => [id, Number(size)]));
  }

  /** The size of the largest, once it is certain that git has them all. */
  async largestOf(cwd: string, ids: readonly string[]): Promise<number> {
    const sizes = await this.sizesOf(cwd, ids);
    if (ids.some((id) => !sizes.has(id))) throw goneError();
    return [...sizes.values()].reduce((largest, size) => Math.max(largest, size), 0);
  }

  /** A side that does not exist is empty. */
  async read(cwd: string, id: string | undefined): Promise<Buffer> {
    return id ? this.git.bytes(cwd, ['cat-file', 'blob', id]) : Buffer.alloc(0);
  }

  edits(cwd: string, pair: Pair): Promise<readonly LineEdit[]> {
    const key = `${pair.before} ${pair.after} ${pair.ignoreWhitespace ?? false}`;
    return remembered(this.comparisons, key, () => this.compare(cwd, pair));
  }

  private async compare(cwd: string, { before, after, ignoreWhitespace }: Pair): Promise<LineEdit[]> {
    if (before === after) return [];
    if (before && after) {
      const args = ['diff', ...EDIT_FLAGS, ...(ignoreWhitespace ? ['--ignore-all-space'] : []), before, after];
      return parseEdits(await this.git.read(cwd, args, { encoding: 'latin1', env: { GIT_DIFF_OPTS: '' } }));
    }
    const { length } = linesOf((await this.read(cwd, before ?? after)).toString('latin1'));
    return length ? [{ beforeStart: 1, removed: before ? length : 0, afterStart: 1, added: after ? length : 0 }] : [];
  }
}

export const goneError = () =>
  new BelayError('not_found', 'Git does not have that version of the file. Open the diff again.');
