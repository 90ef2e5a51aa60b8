import { absolutePath, EXIT, shortPath, table, type Cli } from '../cli';
import type { Kernel } from '../kernel';
import type { PluginCheck } from './check-plugin';

function checkText({ id, casesFile, results }: PluginCheck): string {
  const failures = results.filter(({ problem }) => problem);
  if (!casesFile) return `${id} loads. It has no fixtures/cases.json, so nothing was replayed.`;
  const summary = `${id} loads, and ${results.length - failures.length} of ${results.length} recorded cases pass.`;
  return [...failures.map(({ name, problem }) => `FAILED ${name}: ${problem}`), summary].join('\n');
}

/** These need no host. `loadKernel` loads the plugins in this process. */
export function addPluginCommands(cli: Cli, loadKernel: () => Promise<Kernel>): void {
  const plugin = cli.program.command('plugin').description('Write, check and list plugins');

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
      const check = await (await import('./check-plugin')).checkPlugin(kernel, absolutePath(given));
      cli.print(check, checkText(check));
      if (check.results.some(({ problem }) => problem)) process.exitCode = EXIT.failed;
    });
}
