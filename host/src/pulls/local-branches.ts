import type { Git } from '../git';
import type { Forge, Remote } from './github/forges';

/** What git knows of a local branch that bears on its pull request. */

/** In git's configuration, where it goes with its branch: the number that a branch was checked out from. */
export const numberKey = (branch: string) => `branch.${branch}.belay-pull`;

/** The local branches that a pull request was checked out to, by the names that they have now. */
export const branchesFrom = ({ config }: Forge, number: number): string[] =>
  [...config].flatMap(([key, value]) => {
    const branch = key.slice('branch.'.length, key.lastIndexOf('.'));
    return key === numberKey(branch) && value === String(number) ? branch : [];
  });

/** The repository that a branch is pushed to, which is a fork for those who may not write to the forge's own. */
export function pushRemoteOf(forge: Forge, branch: string): Remote {
  const named = (name: string | undefined) => forge.remotes.find(({ remote }) => remote === name);
  return named(forge.config.get(`branch.${branch}.remote`)) ?? named('origin') ?? forge;
}

/** The commit that a branch stands at, and the latest that it has stood at. */
export async function tipsOf(git: Git, { layout }: Forge, branch: string): Promise<string[]> {
  const ref = `refs/heads/${branch}`;
  const earlier = await git.ask(layout.main, 'rev-list', '--walk-reflogs', '--max-count=200', ref, '--');
  return [(await git.commitOf(layout.main, ref)) ?? [], earlier?.split('\n') ?? []].flat();
}
