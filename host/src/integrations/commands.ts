import type { IntegrationPreview } from '@belay/sdk';
import { shortPath, withControlsShown, type Cli } from '../cli';

function changeText({ files, notices }: IntegrationPreview): string {
  const parts = files.map(({ path, before, after, diff }) => {
    const verb = before === null ? 'Create' : after === null ? 'Delete' : 'Change';
    return `${verb} ${shortPath(path)}\n${diff}`;
  });
  return withControlsShown([...parts, ...notices].join('\n\n'));
}

export function addIntegrationCommands(cli: Cli): void {
  cli
    .command('integrate', 'Add what a CLI can take only from your own configuration, after showing the change')
    .argument('<ID>', 'the provider')
    .option('--remove', 'take out what was added')
    .option('--yes', 'do not ask')
    .action(async (provider, { remove = false, yes = false }) => {
      const preview = await cli.call('integrations.preview', { provider, remove });
      const commit = () =>
        cli.call(remove ? 'integrations.remove' : 'integrations.apply', { provider, digest: preview.digest });
      const finish = (applied: boolean, message: string) => cli.print({ ...preview, applied }, message);
      const text = changeText(preview);
      if (text && !cli.json) process.stdout.write(`${text}\n\n`);

      if (preview.files.length === 0) {
        // This changes no file of the user's, and settles Belay's own record.
        await commit();
        return finish(false, remove ? 'There is nothing to remove.' : `${provider} is integrated already.`);
      }
      const canAsk = !cli.json && process.stdin.isTTY && process.stdout.isTTY;
      if (!yes && !canAsk) return finish(false, 'Nothing was changed. Add --yes to make this change.');
      if (!yes && !(await cli.confirm('Make this change?'))) return finish(false, 'Nothing was changed.');
      await commit();
      finish(true, remove ? 'Removed.' : `Done. \`belay integrate ${provider} --remove\` undoes it.`);
    });
}
