import { Cli, runCli } from '../cli';
import { Home, Installation } from '../home';
import { addLifecycleCommands } from '../lifecycle/commands';
import { addProjectCommands } from '../projects/commands';
import { addProviderCommands } from '../providers/commands';
import { addSessionCommands } from '../sessions/commands';
import { addSettingCommands } from '../settings/commands';
import { addTerminalCommands } from '../terminals/commands';

const cli = new Cli(Home.fromEnvironment(), Installation.ofThisBundle(), process.argv.slice(2));

async function loadPlugins() {
  const { loadKernelAlone } = await import('./compose-kernel');
  return (await loadKernelAlone(cli.home, cli.installation)).entries;
}

addLifecycleCommands(cli);
addSessionCommands(cli);
addTerminalCommands(cli);
addProjectCommands(cli);
addProviderCommands(cli, loadPlugins);
addSettingCommands(cli);
await runCli(cli);

// A plugin that was loaded in this process may have left a timer running. Only `serve` stays.
if (cli.argv[0] !== 'serve') process.stdout.write('', () => process.exit());
