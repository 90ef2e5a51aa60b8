import { splitNul, type Git } from './git';

export interface Change {
  /** From the top of the checkout. A nested repository ends in a slash. */
  path: string;
  untracked: boolean;
}

/** Reads `git status --porcelain -z --no-renames`. */
function parseChanges(output: string): Change[] {
  return splitNul(output).map((entry) => ({ path: entry.slice(3), untracked: entry.startsWith('??') }));
}

/** Every file that differs from HEAD or is not tracked, whatever the user's settings would hide. */
export async function changesIn(git: Git, checkout: string): Promise<Change[]> {
  const flags = ['--porcelain', '-z', '--no-renames', '--untracked-files=all', '--ignore-submodules=none'];
  return parseChanges(await git.read(checkout, ['status', ...flags]));
}

/** What git ignores, with a folder that it ignores whole as one entry that ends in a slash. */
export async function ignoredIn(git: Git, checkout: string): Promise<string[]> {
  const entries = splitNul(
    await git.read(checkout, ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']),
  );
  // A folder that merely holds nothing else is listed along with its contents.
  return entries.filter((entry, at) => !(entry.endsWith('/') && entries[at + 1]?.startsWith(entry)));
}
