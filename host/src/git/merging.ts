import { BelayError } from '@belay/sdk';
import { OWN_IDENTITY } from './capture';
import { gitsWords, splitNul, type Git } from './git';

/** The first that can merge in memory. */
export const OLDEST_GIT = '2.38';

/** Merges two commits in memory. No checkout is touched. */
export async function tryMerge(
  git: Git,
  cwd: string,
  ours: string,
  theirs: string,
): Promise<{ tree: string; conflicts: string[] }> {
  const result = await git.run(cwd, ['merge-tree', '--write-tree', '--name-only', '--no-messages', '-z', ours, theirs]);
  const [tree, ...conflicts] = splitNul(result.stdout);
  if (tree && result.exitCode <= 1) return { tree, conflicts };
  const tooOld = result.exitCode === 129 ? ` This needs git ${OLDEST_GIT} or later.` : '';
  throw new BelayError('git_failed', `git cannot try the merge: ${gitsWords(result)}${tooOld}`);
}

/** Whether `base` holds all the changes of `head`, by a merge, a rebase or a squash. */
export async function isMergedInto(git: Git, cwd: string, head: string, base: string): Promise<boolean> {
  const fork = await git.ask(cwd, 'merge-base', head, base);
  if (!fork) return false;
  if (fork === head) return true;
  const merged = await tryMerge(git, cwd, base, head);
  if (merged.conflicts.length === 0 && merged.tree === (await git.read(cwd, ['rev-parse', `${base}^{tree}`])))
    return true;

  // The base may have changed the same lines again since, so look in its history for the same patch.
  const args = ['commit-tree', '--no-gpg-sign', '-m', 'Squashed by Belay', '-p', fork, `${head}^{tree}`];
  const squashed = await git.read(cwd, args, { env: OWN_IDENTITY });
  if ((await git.read(cwd, ['cherry', base, squashed])).startsWith('-')) return true;
  const hasMerges = (await git.count(cwd, '--merges', `${fork}..${head}`)) > 0;
  return !hasMerges && !/^\+/m.test(await git.read(cwd, ['cherry', base, head]));
}
