import { BelayError, SCRIPT_NAMES } from '@belay/sdk';
import { Argument, type Command } from '@commander-js/extra-typings';
import { checkoutNamed, IN_CHECKOUT, withControlsShown, type Cli } from '../cli';

export function addScriptCommands(cli: Cli, worktree: Command): void {
  cli
    .command('run', 'Start the run script in a card of its own', worktree)
    .argument('[S]', IN_CHECKOUT)
    .action(async (session) => {
      const card = await cli.call('scripts.run', checkoutNamed(session));
      cli.print(card, [card.id, card.name, card.link].filter(Boolean).join('  '));
    });

  cli
    .command('approve', "Show a repository's script, and let exactly that content run", worktree)
    .addArgument(new Argument('<SCRIPT>', 'which one').choices(SCRIPT_NAMES))
    .argument('[S]', IN_CHECKOUT)
    .option('--yes', 'do not ask')
    .action(async (name, session, { yes }) => {
      const { script } = (await cli.call('scripts.list', checkoutNamed(session)))[name];
      if (!script) throw new BelayError('not_found', `This checkout has no .belay/${name}.`);
      process.stderr.write(`${withControlsShown(script.text).trimEnd()}\n\n`);
      if (!script.approved && !yes && !(await cli.confirm(`Let this ${name} script run?`))) {
        throw new BelayError('unapproved', 'It is not approved. Without a terminal, add --yes.');
      }
      await cli.call('scripts.approve', { ...checkoutNamed(session), hash: script.hash });
      cli.print({ ...script, approved: true }, 'Approved.');
    });
}
