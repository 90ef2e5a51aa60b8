import type { Git } from './git';

export interface ListedWorktree {
  path: string;
  /** Null before the first commit, and in a bare repository. */
  head: string | null;
  branch: string | null;
  linked: boolean;
  bare: boolean;
  locked: boolean;
}

/** Reads `git worktree list --porcelain -z`, whose first entry is the main checkout or the bare repository. */
function parseWorktreeList(output: string): ListedWorktree[] {
  return output
    .split('\0\0')
    .filter(Boolean)
    .map((entry, index) => {
      const fields = entry.split('\0');
      const value = (name: string) =>
        fields.find((field) => field === name || field.startsWith(`${name} `))?.slice(name.length + 1);
      return {
        path: value('worktree') ?? '',
        head: /[1-9a-f]/.test(value('HEAD') ?? '') ? (value('HEAD') ?? null) : null,
        branch: value('branch')?.replace(/^refs\/heads\//, '') ?? null,
        linked: index > 0,
        bare: value('bare') !== undefined,
        locked: value('locked') !== undefined,
      };
    });
}

/** Every working tree of the repository whose main checkout, or bare folder, is `main`. */
export async function listWorktrees(git: Git, main: string): Promise<ListedWorktree[]> {
  const listed = parseWorktreeList(await git.read(main, ['worktree', 'list', '--porcelain', '-z']));
  // For a submodule, git gives its git folder as the main checkout.
  return listed.filter(({ bare }) => !bare).map((each) => (each.linked ? each : { ...each, path: main }));
}
