import { createHash } from 'node:crypto';
import { BelayError, type DrawnFile, type FileChange, type ReviewFile } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Progress, type CheckoutLayout } from '../checkouts';
import { checkNameable, entriesOf, Trees } from '../diffs';
import { Git, indexInfo } from '../git';
import { BranchActions } from '../landing';

/** By path, the mode and id of each staged content. Both are all zeros for a removal. */
export type Staged = Map<string, string>;

export const indexKeyOf = (staged: Staged) =>
  createHash('sha256')
    .update(JSON.stringify([...staged]))
    .digest('hex');

export function stagingOf(file: FileChange, staged: Staged): NonNullable<ReviewFile['staged']> {
  const entries = entriesOf(file);
  if (!entries.some(({ path }) => staged.has(path))) return 'no';
  const isWhole = entries.every(({ path, version }) =>
    version ? staged.get(path) === `${version.mode} ${version.id}` : /^0+ /.test(staged.get(path) ?? ''),
  );
  return isWhole ? 'wholly' : 'partly';
}

/** The only part of a review that writes the user's index, and only when asked to. */
@singleton()
export class Staging {
  constructor(
    @inject(Git) private readonly git: Git,
    @inject(Trees) private readonly trees: Trees,
    @inject(BranchActions) private readonly branches: BranchActions,
    @inject(Progress) private readonly progress: Progress,
  ) {}

  async read(checkout: string, head: string): Promise<Staged> {
    const flags = [
      '--cached',
      '--raw',
      '-z',
      '--no-abbrev',
      '--no-renames',
      '--ita-invisible-in-index',
      '--diff-filter=u',
    ];
    const output = await this.git.read(checkout, ['diff-index', ...flags, head, '--']);
    return new Map(
      [...output.matchAll(/:\d+ (\d+) \w+ (\w+) \w+\0([^\0]+)\0/g)].map(([, mode, id, path = '']) => [
        path,
        `${mode} ${id}`,
      ]),
    );
  }

  /** Stages what the reader saw, and not what an agent may have written since. */
  async stage(checkout: string, files: readonly DrawnFile[]): Promise<void> {
    const entries = files.flatMap(entriesOf);
    checkNameable(entries.map(({ path }) => path));
    const input = indexInfo(entries, (await this.trees.head(checkout)).length);
    await this.git.read(checkout, ['update-index', '-z', '--index-info'], { input });
  }

  async unstage(checkout: string, paths: readonly string[]): Promise<void> {
    checkNameable(paths);
    const args = ['reset', '--quiet', '--pathspec-from-file=-', '--pathspec-file-nul'];
    await this.git.read(checkout, args, { input: paths.join('\0') });
  }

  async commit(layout: CheckoutLayout, message: string, indexKey?: string): Promise<string> {
    const { checkout, main } = layout;
    await this.branches.settledBranch(layout);
    const staged = await this.read(checkout, await this.trees.head(checkout));
    if (indexKey !== undefined && indexKey !== indexKeyOf(staged))
      throw new BelayError('conflict', 'What is staged has changed, so nothing was committed. Look at it again.');
    if (staged.size === 0) throw new BelayError('wrong_state', `Nothing is staged in ${checkout}. Stage a file first.`);
    await this.progress.during(main, 'Committing', () =>
      this.git.act(checkout, ['commit', '--quiet', '--file=-'], { input: message }),
    );
    return this.git.read(checkout, ['rev-parse', 'HEAD']);
  }
}
