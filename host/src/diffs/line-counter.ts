import os from 'node:os';
import { inBatches, type FileChange } from '@belay/sdk';
import pLimit from 'p-limit';
import QuickLRU from 'quick-lru';
import { inject, singleton } from 'tsyringe';
import { Git } from '../git';
import { entriesOf } from './paths';
import { DIFF_TREE, type Comparison, type ListedChange } from './trees';

type Counts = Omit<FileChange, keyof ListedChange>;

/** Git counts on one core, so a large change is shared out. */
const PROCESSES = Math.min(4, os.availableParallelism());
/** A smaller share costs more to start than it saves, and a larger one may not fit a command line. */
const shareOf = (files: number) => Math.min(1000, Math.max(200, Math.ceil(files / PROCESSES)));

const nameOf = ({ oldPath, path }: Pick<ListedChange, 'oldPath' | 'path'>) => `${oldPath ?? ''}\0${path}`;

/** Reads `--numstat -z`, where a rename has an empty name and then its two paths. */
function parseCounts(output: string): [name: string, counts: Counts][] {
  return [...output.matchAll(/([\d-]+)\t([\d-]+)\t(?:\0([^\0]+)\0)?([^\0]+)\0/g)].map(
    ([, added, removed, oldPath = null, path = '']) => [
      nameOf({ oldPath, path }),
      { added: Number(added) || 0, removed: Number(removed) || 0, binary: added === '-' },
    ],
  );
}

/** Counts changed lines. Each pair of versions is counted once, so one more edit to a large change costs one file. */
@singleton()
export class LineCounter {
  private readonly known = new QuickLRU<string, Counts>({ maxSize: 20_000 });

  constructor(@inject(Git) private readonly git: Git) {}

  async count(cwd: string, { from, to, files }: Comparison): Promise<FileChange[]> {
    const keyOf = (file: ListedChange) => `${file.before?.id} ${file.after?.id} ${cwd}\0${file.path}`;
    const counts = new Map(files.map((file) => [nameOf(file), this.known.get(keyOf(file))]));
    const uncounted = () => files.filter((file) => !counts.get(nameOf(file)));
    const ask = async (some: ListedChange[]) => {
      const paths = some.flatMap(entriesOf).map(({ path }) => path);
      const output = await this.git.read(cwd, [...DIFF_TREE, '--numstat', from, to, '--', ...paths]);
      for (const [name, each] of parseCounts(output)) counts.set(name, each);
    };
    const [fresh, limit] = [uncounted(), pLimit(PROCESSES)];
    await Promise.all(inBatches(fresh, shareOf(fresh.length)).map((share) => limit(ask, share)));
    // Only the whole comparison finds a name that is not UTF-8, or a rename that a share paired otherwise.
    if (uncounted().length > 0) await ask([]);

    return files.map((file) => {
      const counted = counts.get(nameOf(file));
      if (!counted) throw new Error(`git did not count the lines of ${file.path}`);
      this.known.set(keyOf(file), counted);
      return { ...file, ...counted };
    });
  }
}
