import path from 'node:path';
import { oneLine, shellWord } from '../base';
import { absolutePath, shortPath, table, type Cli } from '../cli';
import type { Kernel } from '../kernel';
import type { PluginCheck } from './check-plugin';

function printCheck(cli: Cli, check: PluginCheck): void {
  const { id, casesFile, results } = check;
  if (!casesFile) return cli.print(check, `${id} loads. It has no fixtures/cases.json, so nothing was replayed.`);
  const failures = results.filter(({ problem }) => problem !== null);
  if (failures.length === 0) return cli.print(check, `${id} loads, and its ${results.length} recorded cases pass.`);
  const message = `${id} fails ${failures.length} of its ${results.length} recorded cases. Mend the plugin or ${casesFile}.`;
  const lines = failures.map(({ name, problem }) => oneLine(`FAILED ${name}: ${problem}`));
  cli.printFailure({ code: 'plugin_failed', message }, check, lines.join('\n'));
}

/** These need no host. `loadKernel` loads the plugins in this process. */
export function addPluginCommands(cli: Cli, loadKernel: () => Promise<Kernel>): void {
  const plugin = cli.program.command('plugin').description('Write, check and list plugins');

  cli
    .command('new', 'Make a working plugin, with types, fixtures and a test, in the folder ./ID', plugin)
    .argument('<ID>', "the provider's id")
    .option('--link', 'also load it into Belay, by a link in BELAY_HOME/plugins')
    .action(async (id, { link = false }) => {
      const { home, installation } = cli;
      const folder = path.resolve(id);
      const { entries: existing } = await loadKernel();
      const { scaffoldPlugin } = await import('./scaffold');
      scaffoldPlugin({ id, folder, linkInto: link ? home : undefined, existing, installation });
      const plugins = shellWord(home.plugins);
      const loading = link
        ? 'Belay loads it again each time you save it.'
        : `To load it: mkdir -p ${plugins} && ln -s ${shellWord(folder)} ${plugins}`;
      cli.print(
        { id, path: folder },
        `Made ${id}/. Edit ${id}/index.mjs, then run \`belay plugin check ${id}\`.\n${loading}`,
      );
    });

  cli.command('list', 'List the plugins, with the reason for each that did not load', plugin).action(async () => {
    const entries = (await cli.host.status()) ? await cli.call('plugins.list', {}) : (await loadKernel()).entries;
    const rows = entries.map(({ id, path, error }) => [id, shortPath(path), error ?? 'loaded']);
    cli.print(entries, table([['ID', 'PATH', 'STATUS'], ...rows]));
  });

  cli
    .command('check', 'Validate a plugin, and replay its recorded screens and payloads', plugin)
    .argument('<PATH>', "the plugin's file or folder")
    .action(async (given) => {
      const kernel = await loadKernel();
      printCheck(cli, await (await import('./check-plugin')).checkPlugin(kernel, absolutePath(given)));
    });
}
