import fs from 'node:fs';
import { absolutePath, checkNativeModules, shortPath, type Cli } from '../cli';

const reportName = () => `belay-report-${new Date().toISOString().replace(/[-:Z]/g, '')}.tar.gz`;

/** Each is loaded only when it is run, so that the other commands stay quick. */
export function addUpkeepCommands(cli: Cli): void {
  cli
    .command('update', 'Install a newer Belay the way this one was installed, and show what changed')
    .argument('[SOURCE]', 'a tarball or a git URL (default: where this one came from)')
    .option('--check', 'only show what would change')
    .action(async (source, { check = false }) => (await import('./update/command')).update(cli, source, { check }));

  cli
    .command('backup', "Write a consistent copy of Belay's data, also while it runs")
    .argument('<FILE>', 'the tar.gz to write, which must not exist')
    .action(async (file) => {
      checkNativeModules(cli.installation);
      const path = absolutePath(file);
      await (await import('./backup')).backUp(cli.home, path);
      const text = `Backed up to ${shortPath(path)}. It holds conversations and profiles' logins, so keep it private.`;
      cli.print({ path, bytes: fs.statSync(path).size }, text);
    });

  cli
    .command('report', 'Write versions, checks and log tails to an archive, without secrets or conversations')
    .argument('[FILE]', 'the tar.gz to write (default: a new one in this folder)')
    .action(async (file = reportName()) => {
      const path = absolutePath(file);
      const files = await (await import('./report/report')).writeReport(cli, path);
      const text = `Wrote ${shortPath(path)}, with ${files.join(', ')}.\nNothing was uploaded. Read it before you share it.`;
      cli.print({ path, files }, text);
    });

  cli
    .command('uninstall', 'Preview, then remove what Belay made; a worktree with unsaved work stays')
    .option('--yes', 'do not ask')
    .option('--force', 'even if an agent is in mid-turn')
    .action(async ({ yes = false, force = false }) =>
      (await import('./uninstall/command')).uninstall(cli, { yes, force }),
    );
}
