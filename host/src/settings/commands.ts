import type { SettingEntry } from '@belay/sdk';
import { absolutePath, table, type Cli } from '../cli';

const KEY = 'see `belay config list`; per provider, providers.ID.path, .args and .env; a preset is presets.NAME';

const valueText = ({ value }: SettingEntry) => (typeof value === 'string' ? value : JSON.stringify(value));

export function addSettingCommands(cli: Cli): void {
  const config = cli.program.command('config').description('Read and change settings');
  const command = (name: string, description: string) =>
    cli.command(name, description, config).option('--project <DIR>', 'for this project alone', absolutePath);

  command('list', 'List the settings').action(async ({ project }) => {
    const entries = await cli.call('settings.list', { project });
    const rows = entries.map((entry) => [entry.key, valueText(entry), entry.source, entry.description]);
    cli.print(entries, table([['KEY', 'VALUE', 'FROM', 'MEANING'], ...rows]));
  });

  command('get', "Print a setting's value")
    .argument('<KEY>', KEY)
    .action(async (key, { project }) => {
      const entry = await cli.call('settings.get', { key, project });
      cli.print(entry, valueText(entry));
    });

  command('set', 'Change a setting')
    .argument('<KEY>', KEY)
    .argument('<VALUE>', 'text, or JSON for a number, a switch, a list or a map; - reads stdin')
    .action(async (key, value, { project }) =>
      cli.print(await cli.call('settings.set', { key, value: await cli.text(value), project }), ''),
    );

  command('unset', 'Go back to the global value or the default')
    .argument('<KEY>', KEY)
    .action(async (key, { project }) => cli.print(await cli.call('settings.unset', { key, project }), ''));
}
