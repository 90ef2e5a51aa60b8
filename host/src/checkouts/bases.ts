import { messageOf } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Git, gitsWords, isMergedInto } from '../git';
import type { Layout } from '../projects';
import { Settings } from '../settings';
import { Progress } from './progress';
import { WorktreeRecords } from './worktree-records';

/** A branch that work starts from or lands on: a local one, a remote one, or both. Refs are full. */
export interface Base {
  local: string | undefined;
  upstream: { ref: string; remote: string; remoteRef: string } | undefined;
}

export const shortRef = (ref: string) => ref.replace(/^refs\/(heads|remotes)\//, '');
export const refOf = ({ local, upstream }: Base) => local ?? upstream?.ref ?? '';

/** Finds bases, fetches them, and says which side of one is ahead. */
@singleton()
export class Bases {
  constructor(
    @inject(Git) private readonly git: Git,
    @inject(WorktreeRecords) private readonly records: WorktreeRecords,
    @inject(Settings) private readonly settings: Settings,
    @inject(Progress) private readonly progress: Progress,
  ) {}

  /** A local branch with its upstream. */
  async local(cwd: string, branch: string): Promise<Base | undefined> {
    const format = '--format=%(refname)%00%(upstream)%00%(upstream:remotename)%00%(upstream:remoteref)';
    const local = `refs/heads/${branch}`;
    const lines = (await this.git.read(cwd, ['for-each-ref', format, local])).split('\n');
    const [found, ref, remote, remoteRef] = lines.find((line) => line.startsWith(`${local}\0`))?.split('\0') ?? [];
    if (!found) return undefined;
    // A branch that follows another local one has "." for its remote.
    return { local, upstream: ref && remote && remoteRef && remote !== '.' ? { ref, remote, remoteRef } : undefined };
  }

  /** `origin/topic`, which need not have been fetched yet, or a bare `topic` on the usual remote. */
  async remote(cwd: string, name: string): Promise<Base | undefined> {
    const remotes = (await this.git.read(cwd, ['remote'])).split('\n').filter(Boolean);
    const named = remotes.find((each) => name.startsWith(`${each}/`));
    const remote = named ?? (remotes.includes('origin') ? 'origin' : remotes[0]);
    if (!remote) return undefined;
    const branch = named ? name.slice(named.length + 1) : name;
    return {
      local: undefined,
      upstream: { ref: `refs/remotes/${remote}/${branch}`, remote, remoteRef: `refs/heads/${branch}` },
    };
  }

  /** What a worktree lands on: the base that it was made from, else the branch of the main checkout. */
  async of(
    { main }: Pick<Layout, 'main'>,
    worktree: { path: string; branch: string | null },
  ): Promise<Base | undefined> {
    const recorded = this.records.find(worktree.path)?.base;
    if (recorded?.startsWith('refs/remotes/')) {
      const base = await this.remote(main, shortRef(recorded));
      const twin = base?.upstream && (await this.local(main, shortRef(base.upstream.remoteRef)));
      return twin?.upstream?.ref === recorded && twin.local !== `refs/heads/${worktree.branch}` ? twin : base;
    }
    const kept = recorded && (await this.local(main, shortRef(recorded)));
    if (kept) return kept;
    const usual = await this.git.branchOf(main);
    return usual && usual !== worktree.branch ? this.local(main, usual) : undefined;
  }

  /** Brings the remote side up to date, briefly. Resolves with a notice when that failed. */
  async fetch({ main }: Pick<Layout, 'main'>, { upstream }: Base): Promise<string | undefined> {
    if (!upstream) return undefined;
    const name = shortRef(upstream.ref);
    const args = [
      'fetch',
      '--progress',
      '--no-tags',
      '--no-write-fetch-head',
      '--no-auto-gc',
      '--recurse-submodules=no',
    ];
    const problem = await this.progress.during(main, `Fetching ${name}`, async (say) => {
      const timeoutMs = this.settings.get('worktrees.fetchTimeoutSeconds', { project: main }) * 1000;
      const onStderr = (text: string) => say(`Fetching ${name} ${text.match(/\d+%/g)?.at(-1) ?? ''}`.trim());
      const refspec = `+${upstream.remoteRef}:${upstream.ref}`;
      return this.git
        .run(main, [...args, '--', upstream.remote, refspec], { timeoutMs, onStderr })
        .then((result) => (result.exitCode === 0 ? undefined : gitsWords(result)), messageOf);
    });
    return problem === undefined ? undefined : `${name} could not be fetched (${problem}), so it may be out of date.`;
  }

  /** The side that holds the other. When the two have parted, it is the user's own. */
  async newest(
    cwd: string,
    { local, upstream }: Base,
  ): Promise<{ ref: string; commit: string; parted: boolean } | undefined> {
    const [own, theirs] = await Promise.all(
      [local, upstream?.ref].map(async (ref) => ref && this.git.commitOf(cwd, ref)),
    );
    if (upstream && theirs && own !== theirs && (!own || (await this.git.isAncestor(cwd, own, theirs)))) {
      return { ref: upstream.ref, commit: theirs, parted: false };
    }
    if (!local || !own) return undefined;
    return {
      ref: local,
      commit: own,
      parted: Boolean(theirs && own !== theirs && !(await this.git.isAncestor(cwd, theirs, own))),
    };
  }

  /** The commits that the base's sides point to. */
  async tips(cwd: string, { local, upstream }: Base): Promise<string[]> {
    const tips = await Promise.all([local, upstream?.ref].map(async (ref) => ref && this.git.commitOf(cwd, ref)));
    return [...new Set(tips)].filter((tip): tip is string => Boolean(tip));
  }

  /** Whether either side holds all the changes of a commit. */
  async holds(cwd: string, base: Base, commit: string): Promise<boolean> {
    for (const tip of await this.tips(cwd, base)) if (await isMergedInto(this.git, cwd, commit, tip)) return true;
    return false;
  }
}
