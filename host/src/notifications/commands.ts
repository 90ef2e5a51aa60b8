import { BelayError } from '@belay/sdk';
import { SESSION, table, type Cli } from '../cli';

export function addNotificationCommands(cli: Cli): void {
  cli
    .command('notifications', 'List the notifications that nobody has dealt with')
    .option('--test', 'send a sample to the desktop and to notifications.command')
    .action(async ({ test }) => {
      if (test) {
        const { problems } = await cli.call('notifications.test', {});
        if (problems.length > 0) throw new BelayError('unsupported', problems.join('\n'));
        return cli.print({}, 'A sample was sent.');
      }
      const all = await cli.call('notifications.list', {});
      cli.print(all, table(all.map(({ name, kind, detail }) => [name, kind, detail])) || 'Nothing is new.');
    });

  cli
    .command('mute', "Stop a session's notifications")
    .argument('<S>', SESSION)
    .option('--off', 'let it notify again')
    .action(async (session, { off }) => cli.print(await cli.call('sessions.mute', { session, muted: !off }), ''));
}
