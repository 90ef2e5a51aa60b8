import type { PullSummary } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Git } from '../git';
import { isRepository, type Forge } from './github/forges';
import { Gh } from './github/gh';
import { branchPulls } from './github/queries';
import { isOpen } from './github/shapes';
import { numberKey, pushRemoteOf, tipsOf } from './local-branches';

export interface LocalBranch {
  branch: string;
  /** The pull request that it had when last asked. */
  known: PullSummary | undefined;
}

/** Finds the pull request of each of a repository's local branches, in one query. */
@singleton()
export class BranchMatcher {
  constructor(
    @inject(Gh) private readonly gh: Gh,
    @inject(Git) private readonly git: Git,
  ) {}

  async match(forge: Forge, locals: readonly LocalBranch[]): Promise<Map<string, PullSummary | undefined>> {
    const numberOf = ({ branch }: LocalBranch) => Number(forge.config.get(numberKey(branch)));
    const numbered = locals.filter((local) => numberOf(local) > 0);
    const { defaultBranch, byBranch, byNumber } = await this.gh.ask(
      forge,
      branchPulls(locals.length, numbered.length),
      {
        owner: forge.owner,
        name: forge.name,
        ...Object.fromEntries(locals.map(({ branch }, at) => [`b${at}`, branch])),
        ...Object.fromEntries(numbered.map((local, at) => [`n${at}`, numberOf(local)])),
      },
    );
    const matches = new Map(numbered.map(({ branch }, at) => [branch, byNumber[at] ?? undefined]));
    for (const [at, local] of locals.entries()) {
      // Once the one that it was checked out from is over, a branch may go on to another.
      const checkedOut = matches.get(local.branch);
      if (checkedOut && isOpen(checkedOut)) continue;
      // One that merges the default branch into a release is nobody's work in progress.
      const candidates = (byBranch[at] ?? []).filter(({ fork }) => fork || local.branch !== defaultBranch);
      matches.set(local.branch, (await this.choose(forge, local, candidates)) ?? checkedOut);
    }
    return matches;
  }

  /** A name is not enough: a stranger's fork may use the same, and so may work that was merged long ago. */
  private async choose(forge: Forge, { branch, known }: LocalBranch, candidates: PullSummary[]) {
    const remote = pushRemoteOf(forge, branch);
    // One that was started from `upstream/main` tracks that, and is pushed to the user's fork all the same.
    const pushedTo = forge.config.get(`branch.${branch}.pushremote`) ?? forge.config.get('remote.pushdefault');
    const forks = [remote, ...forge.remotes.filter((each) => each.remote === (pushedTo ?? 'origin'))];
    const isFromHere = (pull: PullSummary) =>
      pull.fork ? forks.some((each) => isRepository(each, pull.headRepository)) : remote.remote === forge.remote;
    const own = candidates.filter((pull) => pull.url === known?.url || isFromHere(pull));
    const current = own.find(isOpen) ?? own.find(({ url }) => url === known?.url);
    if (current || own.length === 0) return current;
    const tips = await tipsOf(this.git, forge, branch);
    return own.find(({ head }) => tips.includes(head));
  }
}
