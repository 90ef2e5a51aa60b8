import type { PluginEntry } from '@belay/sdk';
import { shortPath, table, type Cli } from '../cli';

/** `loadPlugins` loads them in this process, for when no host runs. */
export function addProviderCommands(cli: Cli, loadPlugins: () => Promise<readonly PluginEntry[]>): void {
  cli.command('providers', 'List every provider, installed or not, with its rungs').action(async () => {
    const providers = await cli.call('providers.list', {});
    const rows = providers.map(({ id, name, version, rungs, path, install }) => {
      const how = install?.command ?? install?.url;
      return [
        id,
        name,
        version ?? '',
        rungs.join(', '),
        path ? shortPath(path) : `not installed${how ? `: ${how}` : ''}`,
      ];
    });
    cli.print(providers, table([['ID', 'NAME', 'VERSION', 'RUNGS', 'PATH'], ...rows]));
  });

  const plugin = cli.program.command('plugin').description('Work with plugins');
  cli.command('list', 'List the plugins, with the reason for each that did not load', plugin).action(async () => {
    const entries = (await cli.host.status()) ? await cli.call('plugins.list', {}) : await loadPlugins();
    const rows = entries.map(({ id, path, error }) => [id, shortPath(path), error ?? 'loaded']);
    cli.print(entries, table([['ID', 'PATH', 'STATUS'], ...rows]));
  });
}
