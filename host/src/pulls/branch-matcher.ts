import type { PullSummary } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Git } from '../git';
import { isRepository, type Forge, type Remote } from './github/forges';
import { Gh } from './github/gh';
import { branchPulls } from './github/queries';
import { isOpen } from './github/shapes';

/** In git's configuration, where it goes with its branch: the number that a branch was checked out from. */
export const numberKey = (branch: string) => `branch.${branch}.belay-pull`;

/** The local branches that a pull request was checked out to, by the names that they have now. */
export const branchesFrom = ({ config }: Forge, number: number): string[] =>
  [...config].flatMap(([key, value]) => {
    const branch = key.slice('branch.'.length, key.lastIndexOf('.'));
    return key === numberKey(branch) && value === String(number) ? branch : [];
  });

export interface LocalBranch {
  branch: string;
  /** The pull request that it had when last asked. */
  known: PullSummary | undefined;
}

/** The repository that a branch is pushed to, which is a fork for those who may not write to the forge's own. */
export function pushRemoteOf(forge: Forge, branch: string): Remote {
  const named = (name: string | undefined) => forge.remotes.find(({ remote }) => remote === name);
  return named(forge.config.get(`branch.${branch}.remote`)) ?? named('origin') ?? forge;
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

    const { main } = forge.layout;
    const ref = `refs/heads/${branch}`;
    const earlier = await this.git.ask(main, 'rev-list', '--walk-reflogs', '--max-count=200', ref, '--');
    const tips = [await this.git.commitOf(main, ref), ...(earlier?.split('\n') ?? [])];
    return own.find(({ head }) => tips.includes(head));
  }
}
