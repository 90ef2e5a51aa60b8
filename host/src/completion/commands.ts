import type { Client } from '@belay/sdk';
import { Argument } from '@commander-js/extra-typings';
import { httpClient, type Cli } from '../cli';
import { complete } from './candidates';
import { expectationAfter } from './expectation';
import { SHELLS } from './shells';

/** The shell takes no key meanwhile, so a host that hangs must not be waited for. */
const HOST_ANSWERS_WITHIN_MS = 3000;

const shellArgument = () =>
  new Argument('<SHELL>', 'your shell').choices(Object.keys(SHELLS) as (keyof typeof SHELLS)[]);

/** Unlike `cli.call`, it never starts one. */
function runningHost(cli: Cli): Client | undefined {
  const endpoint = cli.host.endpoint();
  if (!endpoint) return undefined;
  return httpClient({ ...endpoint, token: cli.sessionToken ?? endpoint.token }, { timeoutMs: HOST_ANSWERS_WITHIN_MS });
}

export function addCompletionCommands(cli: Cli): void {
  cli
    .command('completion', 'Print the script that gives a shell tab completion')
    .addArgument(shellArgument())
    .action((shell) => cli.print({ script: SHELLS[shell].script }, SHELLS[shell].script));

  cli.program
    .command('__complete', { hidden: true })
    .addArgument(shellArgument())
    .argument('[WORDS...]')
    .action(async (shell, args) => {
      const { words, format } = SHELLS[shell].read(args);
      const expectation = expectationAfter(cli.program, words.slice(0, -1), words.at(-1) ?? '');
      const { candidates, paths } = await complete(expectation, runningHost(cli));
      process.stdout.write(`${[paths, ...format(candidates)].join('\n')}\n`);
    });
}
