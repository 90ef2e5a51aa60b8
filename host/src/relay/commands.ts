import type { Errand } from '@belay/sdk';
import { oneLine, withoutControls } from '../base';
import { EXIT, parseSeconds, SESSION, table, type Cli } from '../cli';
import { ErrandClient, type Wait } from './errand-client';

export { ErrandClient, type Heard } from './errand-client';

const TICKET = "an errand's ticket";
const TIMEOUT = 'how long to wait (default: for ever); exits 3 if the time runs out';
const PREVIEW_LENGTH = 50;

const rowOf = ({ ticket, fromName, toName, status, text, answer, reason }: Errand) => [
  ...[ticket, fromName ?? '(owner)', toName, status],
  ...[text, answer ?? reason ?? ''].map((each) => each.slice(0, PREVIEW_LENGTH)),
];

function printResult(cli: Cli, errand: Errand): void {
  const { ticket, status, answer, reason, endedAt } = errand;
  if (answer !== null) return cli.print(errand, withoutControls(answer).trimEnd());
  cli.print(errand, endedAt === null ? ticket : '');
  const wayOut = endedAt === null && `\`belay wait ${ticket}\` collects its answer.`;
  cli.warn(oneLine([`Errand ${ticket} is ${status}.`, reason, wayOut].filter(Boolean).join(' ')));
  process.exitCode = endedAt === null ? EXIT.pending : EXIT.failed;
}

/** A result is collected only once it has been written out, so a command that is ended before that takes nothing. */
async function awaitResult(cli: Cli, { timeoutSeconds, ...wait }: Wait): Promise<void> {
  const client = new ErrandClient(cli);
  const giveUpAt = performance.now() + timeoutSeconds * 1000;
  for (;;) {
    const heard = await client.wait({ ...wait, timeoutSeconds: Math.max(0, (giveUpAt - performance.now()) / 1000) });
    const goesOn = heard.news === 'stalled' && performance.now() < giveUpAt;
    if (goesOn) cli.warn(oneLine(heard.errand.reason ?? ''));
    else printResult(cli, heard.errand);
    const failure = await new Promise((written) => process.stdout.write('', written));
    if (!failure) await client.collect(heard);
    if (!goesOn) return;
  }
}

export function addRelayCommands(cli: Cli): void {
  cli
    .command('send', 'Hand a session an errand, and print its answer')
    .argument('<S>', SESSION)
    .argument('<TEXT>', 'the task; - reads stdin')
    .option('--timeout <seconds>', `${TIMEOUT}; 0 prints the ticket`, parseSeconds)
    .option('--private', 'announce the result nowhere; it is collected by its ticket only')
    .action(async (session, text, { timeout = Infinity, private: isPrivate }) => {
      const order = { session, text: await cli.text(text), private: isPrivate, willWait: timeout > 0 };
      const errand = await cli.callOnce('errands.send', order);
      if (timeout === 0) printResult(cli, errand);
      else await awaitResult(cli, { ticket: errand.ticket, known: errand, timeoutSeconds: timeout });
    });

  cli
    .command('wait', "Collect an errand's result, waiting for it if need be")
    .argument('[TICKET]', `${TICKET} (default: whichever of yours ends first)`)
    .option('--timeout <seconds>', TIMEOUT, parseSeconds)
    .action((ticket, { timeout = Infinity }) => awaitResult(cli, { ticket, timeoutSeconds: timeout }));

  cli
    .command('reply', 'Answer an errand')
    .argument('<TICKET>', TICKET)
    .argument('<TEXT>', 'the answer; - reads stdin')
    .action(async (ticket, text) => {
      const errand = await cli.callOnce('errands.reply', { ticket, text: await cli.text(text) });
      cli.print(errand, `Errand ${errand.ticket} is answered.`);
    });

  cli
    .command('cancel', 'Withdraw an errand')
    .argument('<TICKET>', TICKET)
    .action(async (ticket) => {
      const errand = await cli.callPatiently('errands.cancel', { ticket });
      cli.print(errand, `Errand ${errand.ticket} is cancelled.`);
    });

  cli.command('errands', 'List errands, without collecting any').action(async () => {
    const errands = await cli.call('errands.list', { maxLength: cli.json ? undefined : PREVIEW_LENGTH });
    const rows = [['TICKET', 'FROM', 'TO', 'STATUS', 'TASK', 'RESULT'], ...errands.map(rowOf)];
    cli.print(errands, errands.length > 0 ? table(rows) : 'No errands. `belay send` opens one.');
  });
}
