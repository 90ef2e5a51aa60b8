import type { Command } from '@commander-js/extra-typings';
import { checkoutNamed, IN_CHECKOUT, type Cli } from '../cli';
import { removedText } from '../worktrees/commands';

const SESSION = 'a session in the worktree';

export function addLandingCommands(cli: Cli, worktree: Command): void {
  cli
    .command('land', "Commit a session's worktree, merge it into its base, park its cards and remove it")
    .argument('<S>', SESSION)
    .option('--squash', 'as one commit')
    .option('--message <text>', "for the commit (default: the card's title); - reads stdin")
    .option('--into <branch>', 'another local branch than its base')
    .option('--force', 'even in mid-turn, or without a teardown that is not approved')
    .action(async (session, { squash, message, into, force }) => {
      const landed = await cli.call('worktrees.land', {
        session,
        squash,
        into,
        force,
        message: await cli.text(message),
      });
      const text = [
        `Landed on ${landed.into} as ${landed.commit.slice(0, 10)}.`,
        landed.removed && removedText(landed.removed),
      ];
      cli.print(landed, text.filter(Boolean).join(' '), landed.notices);
    });

  cli
    .command('discard', "Park a worktree's cards and remove it without merging; `restore` brings it back", worktree)
    .argument('<S>', SESSION)
    .action(async (session) => {
      const removal = await cli.call('worktrees.discard', { session });
      cli.print(removal, removedText(removal.removed), removal.notices);
    });

  cli
    .command('commit', 'Commit all changes', worktree)
    .argument('[S]', IN_CHECKOUT)
    .requiredOption('--message <text>', 'for the commit; - reads stdin')
    .action(async (session, { message }) => {
      const made = await cli.call('checkouts.commit', { ...checkoutNamed(session), message: await cli.text(message) });
      cli.print(made, `Committed ${made.commit.slice(0, 10)}.`);
    });

  cli
    .command('push', 'Push the branch', worktree)
    .argument('[S]', IN_CHECKOUT)
    .action(async (session) => {
      const pushed = await cli.call('checkouts.push', checkoutNamed(session));
      cli.print(pushed, `Pushed to ${pushed.upstream}.`);
    });

  cli
    .command('update', 'Merge the base into the branch; a conflict changes nothing', worktree)
    .argument('[S]', IN_CHECKOUT)
    .action(async (session) => {
      const update = await cli.call('checkouts.update', checkoutNamed(session));
      cli.print(
        update,
        update.commits > 0 ? `Merged ${update.from}.` : `It has all of ${update.from} already.`,
        update.notices,
      );
    });

  cli
    .command('resolve', 'Ask the agent to resolve the conflict with the base', worktree)
    .argument('<S>', SESSION)
    .action(async (session) =>
      cli.print(await cli.call('checkouts.handOverConflict', { session }), 'The prompt is queued.'),
    );
}
