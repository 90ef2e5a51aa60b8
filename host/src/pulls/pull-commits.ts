import { BelayError, type OutputOf, type Pull } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Progress, type Base } from '../checkouts';
import { generatedAmong, LineCounter, Trees } from '../diffs';
import { Git } from '../git';
import type { Layout } from '../projects';
import { Forges, type Forge } from './github/forges';

const FETCH = ['fetch', '--quiet', '--no-tags', '--no-write-fetch-head', '--no-auto-gc', '--recurse-submodules=no'];

type Ends = Pick<Pull, 'number' | 'head' | 'baseCommit'>;

export const baseRefOf = ({ remote }: Forge, branch: string) => `refs/remotes/${remote}/${branch}`;

/** A branch of the forge's repository. */
export const baseOf = (forge: Forge, branch: string): Base => ({
  local: undefined,
  upstream: { ref: baseRefOf(forge, branch), remote: forge.remote, remoteRef: `refs/heads/${branch}` },
});

/** Brings a pull request's commits into the local repository, and compares them there. */
@singleton()
export class PullCommits {
  constructor(
    @inject(Git) private readonly git: Git,
    @inject(Forges) private readonly forges: Forges,
    @inject(Trees) private readonly trees: Trees,
    @inject(LineCounter) private readonly counter: LineCounter,
    @inject(Progress) private readonly progress: Progress,
  ) {}

  /** Resolves with the commit at which it left its base. GitHub keeps `refs/pull/` even when the fork is gone. */
  async fetch(layout: Layout, { number, head, baseCommit }: Ends): Promise<string> {
    const { main } = layout;
    const has = (commit: string) => this.git.commitOf(main, commit);
    if (!(await has(head)) || !(await has(baseCommit))) {
      const { remote } = await this.forges.of(layout);
      await this.progress.during(main, `Fetching #${number}`, () =>
        this.git.read(main, [...FETCH, '--', remote, `refs/pull/${number}/head`, baseCommit]),
      );
      if (!(await has(head)))
        throw new BelayError('conflict', `#${number} has been pushed to since it was read. Refresh, and try again.`);
    }
    const start = await this.git.ask(main, 'merge-base', baseCommit, head);
    if (start) return start;
    const wayOut = 'In a shallow clone, run `git fetch --unshallow`.';
    throw new BelayError('git_failed', `#${number} shares no commit with its base here. ${wayOut}`);
  }

  async diff(layout: Layout, ends: Ends): Promise<OutputOf<'pulls.diff'>> {
    const { main } = layout;
    const comparison = await this.trees.compare(main, await this.fetch(layout, ends), ends.head);
    const paths = comparison.files.map(({ path }) => path);
    const [files, generated] = await Promise.all([
      this.counter.count(main, comparison),
      generatedAmong(this.git, main, paths),
    ]);
    return files.map((file) => ({ ...file, generated: generated.has(file.path) }));
  }
}
