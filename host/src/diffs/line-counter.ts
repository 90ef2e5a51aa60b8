import os from 'node:os';
import { inBatches, type FileChange } from '@belay/sdk';
import pLimit from 'p-limit';
import QuickLRU from 'quick-lru';
import { inject, singleton } from 'tsyringe';
import { mapInSlices } from '../base';
import { Git, isHeavyCount } from '../git';
import { entriesOf } from './paths';
import { DIFF_TREE, type Comparison, type ListedChange } from './trees';

type Counts = Omit<FileChange, keyof ListedChange>;

/** Git counts on one core, so a large change is shared out. */
const PROCESSES = Math.min(4, os.availableParallelism());
/** A smaller share costs more to start than it saves, and a larger one may not fit a command line. */
const shareOf = (files: number) => Math.min(1000, Math.max(200, Math.ceil(files / PROCESSES)));

const nameOf = ({ oldPath, path }: Pick<ListedChange, 'oldPath' | 'path'>) => `${oldPath ?? ''}\0${path}`;

/** An entry of `--numstat -z`, where a rename has an empty name and then its two paths. */
const NUMSTAT = /([\d-]+)\t([\d-]+)\t(?:\0([^\0]+)\0)?([^\0]+)\0/g;

/** Counts changed lines. Each pair of versions is counted once, so one more edit to a large change costs one file. */
@singleton()
export class LineCounter {
  private readonly known = new QuickLRU<string, Counts>({ maxSize: 20_000 });

  constructor(@inject(Git) private readonly git: Git) {}

  async count(cwd: string, { from, to, files }: Comparison): Promise<FileChange[]> {
    const tallies = await mapInSlices(files, (file) => {
      const key = `${file.before?.id} ${file.after?.id} ${cwd}\0${file.path}`;
      return { file, key, counts: this.known.get(key) };
    });
    const fresh = tallies.filter(({ counts }) => !counts);
    const canWait = isHeavyCount(fresh.length);
    const told = new Map<string, Counts>();
    const ask = async (some: readonly { file: ListedChange }[]) => {
      const paths = some.flatMap(({ file }) => entriesOf(file)).map(({ path }) => path);
      const output = await this.git.read(cwd, [...DIFF_TREE, '--numstat', from, to, '--', ...paths], { canWait });
      await mapInSlices(output.matchAll(NUMSTAT), ([, added, removed, oldPath = null, path = '']) => {
        const counts = { added: Number(added) || 0, removed: Number(removed) || 0, binary: added === '-' };
        told.set(nameOf({ oldPath, path }), counts);
      });
    };
    const fillIn = () => mapInSlices(fresh, (tally) => (tally.counts = told.get(nameOf(tally.file))));
    const limit = pLimit(PROCESSES);
    await Promise.all(inBatches(fresh, shareOf(fresh.length)).map((share) => limit(ask, share)));
    // Only the whole comparison finds a name that is not UTF-8, or a rename that a share paired otherwise.
    if ((await fillIn()).includes(undefined)) await ask([]).then(fillIn);

    return mapInSlices(tallies, ({ file, key, counts }) => {
      if (!counts) throw new Error(`git did not count the lines of ${file.path}`);
      this.known.set(key, counts);
      return { ...file, ...counts };
    });
  }
}
