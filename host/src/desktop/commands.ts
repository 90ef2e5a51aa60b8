import { shortPath, type Cli } from '../cli';
import { installLauncher, removeLauncher } from '../launcher';

const listed = (heading: string, files: string[]) => [heading, ...files.map((file) => `  ${shortPath(file)}`)];

export function addDesktopCommands(cli: Cli): void {
  const desktop = cli.program.command('desktop').description("Add Belay to the desktop's applications, or remove it");

  cli
    .command('install', 'Add a launcher with an icon; run it again after moving Node or Belay', desktop)
    .option('--login', 'also start the host at login, with no window')
    .option('--no-login', 'no longer start it at login')
    .action(({ login }) => {
      const installed = installLauncher(cli.home, cli.installation, login);
      const hint = installed.atLogin ? 'The host starts at login.' : '`--login` also starts the host at login.';
      cli.print(installed, [...listed('Belay is among your applications:', installed.files), hint].join('\n'));
    });

  cli.command('uninstall', 'Remove the launcher and the start at login', desktop).action(() => {
    const removed = removeLauncher(cli.home);
    cli.print({ removed }, removed.length > 0 ? listed('Removed:', removed).join('\n') : 'No launcher is installed.');
  });
}
