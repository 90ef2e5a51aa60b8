import fs from 'node:fs';
import type { Pull } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Bases, WorktreeRecords } from '../checkouts';
import { Git, listWorktrees } from '../git';
import { Creator, type Created } from '../worktrees';
import { isRepository, type Forge } from './github/forges';
import { siblingUrl } from './github/remote-url';
import { branchesFrom, numberKey, pushRemoteOf, tipsOf } from './local-branches';
import { baseOf, baseRefOf, PullCommits } from './pull-commits';

const FORK_NOTICE = 'It comes from a fork, so no setup script runs there. Read its diff before you run its code.';
const DELETED_FORK_NOTICE = 'Its fork was deleted, so nothing can be pushed to this pull request.';

/** The remote that has a pull request's branch, or would be added for it. Null when its fork was deleted. */
export function headRemoteOf(forge: Forge, { fork, headRepository }: Pull): string | null {
  if (!fork) return forge.remote;
  if (headRepository === null) return null;
  const known = forge.remotes.find((remote) => isRepository(remote, headRepository));
  if (known) return known.remote;
  // `a-b/c` and `a/b-c` come to the same name, and a push must not go to the other's fork.
  const usual = `fork-${headRepository.replace(/\W+/g, '-')}`;
  let name = usual;
  for (let attempt = 2; forge.config.has(`remote.${name}.url`); attempt++) name = `${usual}-${attempt}`;
  return name;
}

/** Gives a pull request a worktree, unless it has a checkout already. */
@singleton()
export class PullWorktrees {
  constructor(
    @inject(Git) private readonly git: Git,
    @inject(Bases) private readonly bases: Bases,
    @inject(PullCommits) private readonly commits: PullCommits,
    @inject(Creator) private readonly creator: Creator,
    @inject(WorktreeRecords) private readonly records: WorktreeRecords,
  ) {}

  async checkOut(forge: Forge, pull: Pull): Promise<Created> {
    const { layout } = forge;
    const start = await this.commits.fetch(layout, pull);
    const { branch, exists } = await this.branchFor(forge, pull);
    const notices = pull.headRepository === null ? [DELETED_FORK_NOTICE] : [];
    const holder = (await listWorktrees(this.git, layout.main)).find((each) => each.branch === branch);
    if (exists && !holder) await this.fastForward(layout.main, branch, pull.head);
    if (exists && !(await this.git.isAncestor(layout.main, pull.head, `refs/heads/${branch}`)))
      notices.push(`${branch} lacks the latest commits of #${pull.number}. Pull them in.`);
    if (holder && fs.existsSync(holder.path))
      return { path: holder.path, branch, notices, undo: () => Promise.resolve() };

    const fetchProblem = await this.bases.fetch(layout, baseOf(forge, pull.base));
    const created = await this.creator.create(layout, { branch, base: pull.head });
    const record = await this.records.ensure(created.path);
    const isStrangers = pull.fork && !pull.own;
    // An approved `npm ci` would run whatever the fork has put in its package.json.
    this.records.save(created.path, {
      ...record,
      start,
      base: baseRefOf(forge, pull.base),
      setupPending: !isStrangers,
    });
    await this.follow(forge, pull, branch);
    return { ...created, notices: [notices, fetchProblem ?? [], isStrangers ? FORK_NOTICE : []].flat() };
  }

  /** The one that it was checked out to before, or else its own name where that is free or is its own already. */
  private async branchFor(forge: Forge, pull: Pull): Promise<{ branch: string; exists: boolean }> {
    const { main } = forge.layout;
    const has = async (branch: string) => (await this.git.commitOf(main, `refs/heads/${branch}`)) !== undefined;
    for (const branch of branchesFrom(forge, pull.number)) if (await has(branch)) return { branch, exists: true };

    // Whoever later asks for a worktree from `develop` must not get a stranger's code.
    const isPublished = pull.fork && (await this.git.commitOf(main, baseRefOf(forge, pull.branch))) !== undefined;
    const isUsable = /^[\p{L}\p{N}_]/u.test(pull.branch) && !['HEAD', pull.base].includes(pull.branch) && !isPublished;
    for (let attempt = isUsable ? 0 : 1; ; attempt++) {
      const branch = attempt === 0 ? pull.branch : `pr-${pull.number}${attempt > 1 ? `-${attempt}` : ''}`;
      const exists = await has(branch);
      if (!exists || (await this.isOwn(forge, pull, branch))) return { branch, exists };
    }
  }

  /** A name is not enough: the branch must track the pull request's, or have stood at one of its commits. */
  private async isOwn(forge: Forge, pull: Pull, branch: string): Promise<boolean> {
    if (branch !== pull.branch || pushRemoteOf(forge, branch).remote !== headRemoteOf(forge, pull)) return false;
    if (forge.config.get(`branch.${branch}.merge`) === `refs/heads/${branch}`) return true;
    const tips = await tipsOf(this.git, forge, branch);
    return pull.commits.some(({ id }) => tips.includes(id));
  }

  private async fastForward(main: string, branch: string, head: string): Promise<void> {
    if (await this.git.isAncestor(main, `refs/heads/${branch}`, head))
      await this.git.read(main, ['branch', '--force', '--', branch, head]);
  }

  /** Ties the branch to the pull request, and to where its commits are pushed. */
  private async follow(forge: Forge, pull: Pull, branch: string): Promise<void> {
    const git = (...args: string[]) => this.git.read(forge.layout.main, args);
    await git('config', numberKey(branch), String(pull.number));
    const remote = headRemoteOf(forge, pull);
    if (remote === null || pull.headRepository === null) return;
    if (!forge.config.has(`remote.${remote}.url`))
      await git('remote', 'add', '--no-tags', '--', remote, siblingUrl(forge.url, pull.headRepository));
    await git('update-ref', `refs/remotes/${remote}/${pull.branch}`, pull.head);
    await git('config', `branch.${branch}.remote`, remote);
    await git('config', `branch.${branch}.merge`, `refs/heads/${pull.branch}`);
  }
}
