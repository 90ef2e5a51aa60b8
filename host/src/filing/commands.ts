import { BelayError, FOLDER_COLORS } from '@belay/sdk';
import { Option } from '@commander-js/extra-typings';
import { SESSION, table, type Cli } from '../cli';

const FOLDER = "a folder's name or id";
const colorOption = (help: string) => new Option('--color <COLOR>', help).choices(FOLDER_COLORS);

function addFolderCommands(cli: Cli): void {
  const folders = cli.program.command('folder').description("Work with the sidebar's folders");

  cli.command('list', 'List the folders, with their sessions', folders).action(async () => {
    const [all, sessions] = await Promise.all([cli.call('folders.list', {}), cli.call('sessions.list', { all: true })]);
    const namesIn = (id: string) => sessions.flatMap(({ filedIn, name }) => (filedIn === id ? name : [])).join(', ');
    const rows = all.map(({ id, name, color }) => [name, color, namesIn(id)]);
    cli.print(all, table(rows) || 'No folders. `belay file S --in NAME` makes one.');
  });

  cli
    .command('add', 'Make an empty folder', folders)
    .argument('<NAME>', "the folder's name")
    .addOption(colorOption('its colour (default: the least used)'))
    .action(async (name, { color }) => cli.print(await cli.call('folders.add', { name, color }), ''));

  cli
    .command('edit', 'Rename a folder or change its colour', folders)
    .argument('<FOLDER>', FOLDER)
    .option('--name <NAME>', 'its new name')
    .addOption(colorOption('its new colour'))
    .action(async (folder, { name, color }) => {
      if (name === undefined && !color) throw new BelayError('usage', 'Give --name, --color or both.');
      cli.print(await cli.call('folders.edit', { folder, name, color }), '');
    });

  cli
    .command('remove', 'Remove a folder; its cards go back to their checkouts', folders)
    .argument('<FOLDER>', FOLDER)
    .action(async (folder) => cli.print(await cli.call('folders.remove', { folder }), ''));
}

export function addFilingCommands(cli: Cli): void {
  addFolderCommands(cli);

  cli
    .command('file', "Put sessions' cards in a folder of the sidebar, or take them out")
    .argument('<S...>', SESSION)
    .option('--in <FOLDER>', `${FOLDER}; a new name makes one`)
    .addOption(colorOption('the colour of a folder that this makes'))
    .addOption(new Option('--off', 'put them back under their checkouts').conflicts(['in', 'color']))
    .action(async (sessions, { in: folder, color, off }) => {
      if (folder === undefined && !off) throw new BelayError('usage', 'Give --in FOLDER, or --off.');
      cli.print(await cli.call('sessions.file', { sessions, folder: folder ?? null, color }), '');
    });
}
