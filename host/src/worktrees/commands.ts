import fs from 'node:fs';
import type { RemovedWorktree, Worktree } from '@belay/sdk';
import type { Command } from '@commander-js/extra-typings';
import { absolutePath, shortPath, table, type Cli } from '../cli';

const DIR = 'a folder of the repository (default: the current one)';
const WORKTREE = 'its branch or its path';

/** A name that could be either is a path only if it looks like one, or such a worktree is there. */
const reference = (given: string) =>
  /^(\/|~|\.\.?(\/|$))/.test(given) || fs.existsSync(`${given}/.git`) ? absolutePath(given) : given;

function stateOf({ missing, dirty, merged }: Worktree): string {
  if (missing) return 'folder gone';
  return [dirty === null && 'unreadable', dirty && 'uncommitted work', merged && 'merged'].filter(Boolean).join(', ');
}

function listText(worktrees: Worktree[]): string {
  if (worktrees.length === 0) return 'No worktrees. `belay open --worktree` makes one.';
  const rows = worktrees.map((each) => [
    each.branch ?? '(detached)',
    shortPath(each.path),
    String(each.port),
    each.base ?? '',
    stateOf(each),
  ]);
  const offer = worktrees.some(({ merged }) => merged) ? '\n`belay worktree clean` removes the merged ones.' : '';
  return table([['BRANCH', 'PATH', 'PORT', 'BASE', 'STATE'], ...rows]) + offer;
}

export const removedText = ({ branch, path, id }: RemovedWorktree) =>
  `Removed ${shortPath(path)}. \`belay worktree restore ${branch ?? id}\` brings it back.`;

/** Returns the `worktree` command, to which other features add. */
export function addWorktreeCommands(cli: Cli): Command {
  const worktree = cli.program.command('worktree').description('Make, list, finish and restore worktrees');
  const command = (name: string, description: string) =>
    cli.command(name, description, worktree).option('--project <DIR>', DIR, '.');

  cli
    .command('list', "List a repository's worktrees", worktree)
    .argument('[DIR]', DIR, '.')
    .option('--removed', 'list those that can be restored instead')
    .action(async (dir, { removed }) => {
      const project = absolutePath(dir);
      if (!removed)
        return cli.call('worktrees.list', { project }).then((worktrees) => cli.print(worktrees, listText(worktrees)));
      const saved = await cli.call('worktrees.removed', { project });
      const rows = saved.map(({ id, branch, removedAt, work }) => [
        id,
        branch ?? '(detached)',
        new Date(removedAt).toLocaleString(),
        work.join('; '),
      ]);
      cli.print(saved, table(rows) || 'Nothing has been removed.');
    });

  command('add', 'Make a worktree without opening a session')
    .argument('[BRANCH]', 'a new branch, or one that exists')
    .option('--base <branch>', 'the local or remote branch to start from')
    .option('--carry', "copy this checkout's uncommitted and untracked work")
    .action(async (branch, { project: dir, base, carry }) => {
      const project = absolutePath(dir);
      const created = await cli.withProgress(project, cli.call('worktrees.create', { project, branch, base, carry }));
      cli.print(created, created.worktree.path, created.notices);
    });

  command('remove', 'Remove a worktree; it refuses while a session runs there or work would be lost')
    .argument('<W>', WORKTREE)
    .option('--force', 'save that work for `restore`, and go on')
    .action(async (given, { project: dir, force }) => {
      const project = absolutePath(dir);
      const removal = await cli.withProgress(
        project,
        cli.call('worktrees.remove', { project, worktree: reference(given), force }),
      );
      cli.print(removal, removedText(removal.removed), removal.notices);
    });

  command('restore', 'Bring a removed worktree back, with its work')
    .argument('<W>', `${WORKTREE}, or an id from \`list --removed\``)
    .option('--force', 'changes nothing: restoring never overwrites')
    .action(async (given, { project: dir }) => {
      const project = absolutePath(dir);
      const restored = await cli.call('worktrees.restore', { project, worktree: reference(given) });
      cli.print(restored, restored.worktree.path, restored.notices);
    });

  command('clean', 'Remove the worktrees whose branch is merged').action(async ({ project: dir }) => {
    const project = absolutePath(dir);
    const outcome = await cli.withProgress(project, cli.call('worktrees.cleanUp', { project }));
    cli.print(outcome, outcome.removed.map(removedText).join('\n') || 'Nothing was removed.', outcome.notices);
  });
  return worktree;
}
