import { BelayError, gridOf, MAX_PANES, type Layout } from '@belay/sdk';
import { parseCount, table, type Cli } from '../cli';

const LAYOUT = "the layout's name";
const NONE = 'No layout is saved. `belay layout save NAME S...` saves one.';

const rowOf = ({ name, sessions }: Layout) => [name, sessions.map((each) => each.name).join(', ') || '(all forgotten)'];

export function addLayoutCommands(cli: Cli): void {
  const parent = cli.program.command('layout').description('Keep arrangements of panes under a name');

  cli.command('list', 'List the saved layouts and their sessions', parent).action(async () => {
    const layouts = await cli.call('layouts.list', {});
    cli.print(layouts, layouts.length > 0 ? table([['LAYOUT', 'SESSIONS'], ...layouts.map(rowOf)]) : NONE);
  });

  cli
    .command('save', 'Save sessions, of any projects, as a grid of panes', parent)
    .argument('<NAME>', LAYOUT)
    .argument('<S...>', "the sessions' names or ids, column by column")
    .option('--columns <count>', 'how many columns (default: up to three side by side, else a square)', parseCount)
    .option('--force', 'replace a layout of that name')
    .action(async (name, sessions, { columns, force }) => {
      if (columns === 0) throw new BelayError('usage', 'Give --columns 1 or more.');
      if (sessions.length > MAX_PANES) throw new BelayError('usage', `Give at most ${MAX_PANES} sessions.`);
      const layout = await cli.call('layouts.save', { name, panes: gridOf(sessions, columns), force });
      cli.print(layout, table([rowOf(layout)]));
    });

  cli
    .command('show', 'Show a layout in the open windows', parent)
    .argument('<NAME>', LAYOUT)
    .action(async (name) => {
      const result = await cli.call('layouts.open', { name, show: true });
      cli.print(result, result.windows > 0 ? '' : 'No window is open. `belay` opens one.');
    });

  cli
    .command('rename', 'Give a layout another name', parent)
    .argument('<NAME>', LAYOUT)
    .argument('<NEW>', 'its new name')
    .action(async (name, to) => {
      const layout = await cli.call('layouts.rename', { name, to });
      cli.print(layout, table([rowOf(layout)]));
    });

  cli
    .command('remove', 'Remove a layout, and leave its sessions as they are', parent)
    .argument('<NAME>', LAYOUT)
    .action(async (name) => cli.print(await cli.call('layouts.remove', { name }), ''));
}
