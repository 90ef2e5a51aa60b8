import { BelayError, messageOf, type ErrorBody } from '@belay/sdk';
import { CommanderError } from '@commander-js/extra-typings';
import { oneLine } from '../base';
import { damagedDatabases, describeDamagedDatabase, describeOutdatedHost, RESTART_OFFER } from '../home';
import type { Cli } from './cli';

export const EXIT = { done: 0, failed: 1, usage: 2, pending: 3 } as const;

function describeFailure(error: unknown, cli: Cli): ErrorBody {
  if (error instanceof BelayError) return error;
  if (!(error instanceof CommanderError)) return { code: 'internal', message: messageOf(error) };
  const command = cli.program.commands.find((each) => each.name() === cli.argv[0])?.name();
  const reason =
    error.code === 'commander.help'
      ? 'a subcommand is missing'
      : error.message.replace(/^error: /, '').replace(/\.$/, '');
  return { code: 'usage', message: `${reason}. See \`belay ${command ? `${command} ` : ''}--help\`.` };
}

/** What a person should know of the host that this command has met. An agent could do nothing about it. */
function remarksOnHost({ host, home, installation, sessionToken }: Cli): string[] {
  if (sessionToken) return [];
  const outdated = host.wasFound && describeOutdatedHost(home, installation);
  return [
    ...(outdated ? [`${outdated} ${RESTART_OFFER}`] : []),
    ...(host.wasStarted ? damagedDatabases(home).map(describeDamagedDatabase) : []),
  ];
}

/** Runs the command line, and turns any failure into one line and an exit status. */
export async function runCli(cli: Cli): Promise<void> {
  // The reader of a pipe, such as `head`, may leave early.
  process.stdout.on('error', () => process.exit());
  try {
    await cli.program.parseAsync(cli.argv, { from: 'user' });
    if (process.exitCode !== EXIT.failed) for (const remark of remarksOnHost(cli)) cli.warn(oneLine(remark));
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return;
    const { code, message } = describeFailure(error, cli);
    cli.print({ error: { code, message } }, '');
    cli.warn(oneLine([message, ...remarksOnHost(cli)].join(' ')));
    // A host that came half way up in this process would keep it alive.
    process.stdout.write('', () => process.exit(code === 'usage' ? EXIT.usage : EXIT.failed));
  }
}
