import { Cli, runCli } from '../cli';
import { Home, Installation } from '../home';
import { addCommands } from './compose-cli';

const cli = new Cli(Home.fromEnvironment(), Installation.ofThisBundle(), process.argv.slice(2));
addCommands(cli);
await runCli(cli);

// A plugin that was loaded in this process may have left a timer running. Only `serve` stays.
if (cli.argv[0] !== 'serve') process.stdout.write('', () => process.exit());
