import type { DeliveryReason } from '@belay/sdk';
import { SESSION, table, type Cli } from '../cli';

const REASONS: Record<DeliveryReason, string> = {
  stopped: 'waits for the session to be resumed',
  starting: 'waits for the agent to start',
  busy: 'waits for the turn to end',
  dialog: 'waits for a dialog to be answered',
  draft: 'waits for the draft to be sent or cleared',
  unreadable: 'waits for the prompt box to show',
  behind: 'waits for the prompt before it',
  typing: 'is on its way in',
  unconfirmed: 'was sent and started no turn; look at the terminal, then retry or cancel it',
};

export function addDeliveryCommands(cli: Cli): void {
  cli
    .command('prompt', 'Queue a prompt; it runs as a turn of its own, and never lands on a draft or a dialog')
    .argument('<S>', SESSION)
    .argument('<TEXT>', 'the prompt; - reads stdin')
    .action(async (session, text) => {
      const delivery = await cli.call('delivery.enqueue', { session, text: await cli.text(text) });
      cli.print(delivery, `Prompt ${delivery.id} ${REASONS[delivery.reason]}.`);
    });

  cli
    .command('command', "Queue one of the agent's own slash commands")
    .argument('<S>', SESSION)
    .argument('<COMMAND>', 'such as "/compact keep the test names"')
    .action(async (session, text) => {
      const delivery = await cli.call('delivery.command', { session, text });
      cli.print(delivery, `Command ${delivery.id} ${REASONS[delivery.reason]}.`);
    });

  cli
    .command('queue', "List a session's queued prompts, and why each waits")
    .argument('<S>', SESSION)
    .option('--cancel <id>', 'take this prompt out first')
    .option('--retry <id>', 'queue this failed prompt again first')
    .action(async (session, { cancel, retry }) => {
      if (cancel) await cli.call('delivery.cancel', { session, id: cancel });
      if (retry) await cli.call('delivery.retry', { session, id: retry });
      const queue = await cli.call('delivery.list', { session });
      cli.print(
        queue,
        table(queue.map(({ id, text, reason }) => [id, text.slice(0, 50), REASONS[reason]])) || 'Nothing is queued.',
      );
    });
}
