import fs from 'node:fs';
import { BelayError, type WorktreeWish } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Bases, refOf, shortRef, type Base } from '../checkouts';
import { Git, listWorktrees } from '../git';
import type { Layout } from '../projects';
import { branchNameFor, firstFree } from './names';

export interface StartingPoint {
  branch: string;
  commit: string;
  /** `tracks` is the remote branch that a new local one follows. Nothing for a branch that exists. */
  fresh: { tracks?: string } | undefined;
  /** The full ref to land on, unless the start is a mere commit. */
  base: string | undefined;
  notices: string[];
}

/** Works out, and checks, which branch a new worktree gets and where that starts. It makes nothing. */
@singleton()
export class StartingPoints {
  constructor(
    @inject(Git) private readonly git: Git,
    @inject(Bases) private readonly bases: Bases,
  ) {}

  async find(source: Layout, wish: WorktreeWish, task: string | undefined): Promise<StartingPoint> {
    const { main } = source;
    const branch = wish.branch ?? (await this.unusedBranch(main, task));
    await this.checkBranchName(main, branch);
    const existing = await this.git.commitOf(main, `refs/heads/${branch}`);
    if (existing) {
      await this.checkNotHeld(main, branch);
      const base = wish.base === undefined ? undefined : await this.startOf(source, wish.base);
      return { branch, commit: existing, fresh: undefined, base: base?.base, notices: base?.notices ?? [] };
    }

    const remote =
      wish.branch !== undefined && wish.base === undefined ? await this.bases.remote(main, branch) : undefined;
    if (
      remote?.upstream?.remoteRef === `refs/heads/${branch}` &&
      (await this.git.commitOf(main, remote.upstream.ref))
    ) {
      const { commit, notices } = await this.newestOf(source, remote, branch);
      return { branch, commit, fresh: { tracks: remote.upstream.ref }, base: undefined, notices };
    }
    return { branch, fresh: {}, ...(await this.startOf(source, wish.base ?? (await this.currentBranch(source)))) };
  }

  private async currentBranch({ checkout, main }: Layout): Promise<string> {
    const cwd = checkout ?? main;
    if (!(await this.git.commitOf(cwd, 'HEAD')))
      throw new BelayError('wrong_state', `${cwd} has no commit yet. Commit something first.`);
    const branch = await this.git.branchOf(cwd);
    if (branch) return branch;
    throw new BelayError(
      'wrong_state',
      `${cwd} is on a detached HEAD, so there is no branch to start from. Name one with --base.`,
    );
  }

  private async startOf(source: Layout, name: string): Promise<Pick<StartingPoint, 'commit' | 'base' | 'notices'>> {
    const cwd = source.checkout ?? source.main;
    const local = await this.bases.local(cwd, name);
    const remote = local || !(await this.isBranchName(cwd, name)) ? undefined : await this.bases.remote(cwd, name);
    const isKnownRemote = remote?.upstream && (await this.git.commitOf(cwd, remote.upstream.ref));
    // A tag or a commit, unless a branch has that name.
    const commit = local || isKnownRemote ? undefined : await this.git.commitOf(cwd, name);
    if (commit) return { commit, base: undefined, notices: [] };
    const base = local ?? remote ?? { local: undefined, upstream: undefined };
    return { ...(await this.newestOf(source, base, name)), base: refOf(base) };
  }

  private async newestOf(source: Layout, base: Base, name: string): Promise<{ commit: string; notices: string[] }> {
    const fetchProblem = await this.bases.fetch(source, base);
    const newest = await this.bases.newest(source.main, base);
    if (!newest)
      throw new BelayError(
        'not_found',
        `There is no branch or commit "${name}" to start from. \`git branch --all\` lists the branches.`,
      );
    const parted =
      newest.parted &&
      `${name} and ${shortRef(base.upstream?.ref ?? '')} have parted, so the worktree starts from your own.`;
    return { commit: newest.commit, notices: [fetchProblem, parted].filter((notice) => typeof notice === 'string') };
  }

  private async unusedBranch(cwd: string, task: string | undefined): Promise<string> {
    const refs = (
      await this.git.read(cwd, ['for-each-ref', '--format=%(refname)', 'refs/heads', 'refs/remotes'])
    ).split('\n');
    const taken = refs.map((ref) => ref.replace(/^refs\/(heads|remotes\/[^/]+)\//, '').split('/')[0]);
    return firstFree(branchNameFor(task), (name) => taken.includes(name));
  }

  private async isBranchName(cwd: string, name: string): Promise<boolean> {
    return (
      !/^(-|@$|HEAD$)/.test(name) && (await this.git.ask(cwd, 'check-ref-format', `refs/heads/${name}`)) !== undefined
    );
  }

  private async checkBranchName(cwd: string, branch: string): Promise<void> {
    if (await this.isBranchName(cwd, branch)) return;
    const rule = 'It must not start with a dash, nor hold a space, ".." or any of ~^:?*[\\';
    throw new BelayError(
      'invalid_input',
      `"${branch}" cannot be a branch's name. ${rule}. Try "${branchNameFor(branch)}".`,
    );
  }

  private async checkNotHeld(main: string, branch: string): Promise<void> {
    const holder = (await listWorktrees(this.git, main)).find((each) => each.branch === branch)?.path;
    if (!holder) return;
    const wayOut = fs.existsSync(holder)
      ? 'Open a session there, or choose another name'
      : `That folder is gone: run \`belay worktree remove ${branch}\``;
    throw new BelayError('wrong_state', `The branch ${branch} is checked out in ${holder}. ${wayOut}.`);
  }
}
