import { BelayError, codeOf, SESSION_STATES, type InputOf, type OutputOf, type Session } from '@belay/sdk';
import { Argument } from '@commander-js/extra-typings';
import { SESSION, absolutePath, EXIT, parseCount, parseSeconds, type Cli } from '../cli';
import { detailText, explanationText, listText, stateText, summaryText } from './session-text';

/** A long wait is made of shorter calls, so that it carries on across a restart of the host. */
const WAIT_SLICE_SECONDS = 60;

const NO_SANDBOX = 'do not confine it, whatever the settings say, and though a confined session has worked there';

async function waitFor(
  cli: Cli,
  wait: InputOf<'sessions.until'>,
  timeoutSeconds: number,
): Promise<OutputOf<'sessions.until'>> {
  // A provider may rename the session meanwhile.
  const { id } = await cli.call('sessions.show', { session: wait.session });
  const giveUpAt = performance.now() + timeoutSeconds * 1000;
  for (;;) {
    const left = Math.max(0, (giveUpAt - performance.now()) / 1000);
    try {
      const result = await cli.call('sessions.until', {
        ...wait,
        session: id,
        timeoutSeconds: Math.min(left, WAIT_SLICE_SECONDS),
      });
      if (result.reached || left <= WAIT_SLICE_SECONDS) return result;
    } catch (error) {
      if (codeOf(error) !== 'host_unavailable') throw error;
      await cli.host.untilBack(left);
    }
  }
}

type Started = Session & { ticket?: string | null };

export function printStarted(cli: Cli, session: Started): void {
  const errand = session.ticket ? `\n\`belay wait ${session.ticket}\` collects its answer.` : '';
  cli.print(session, summaryText(session) + errand, session.notices);
}

function addOpen(cli: Cli): void {
  cli
    .command('open', 'Start a session')
    .usage('[DIR] [options] [-- ARGS]')
    .argument(
      '[DIR...]',
      "DIR is its folder (default: the current one). ARGS go to the agent's CLI; for a shell they are the command to run",
    )
    .option('--provider <id>', 'see `belay providers` (default: the first installed agent)')
    .option('--preset <name>', 'a saved presets.NAME setting')
    .option('--profile <name>', "one of the provider's accounts; see `belay profile list`")
    .option('--name <name>', 'a name that no title replaces')
    .option('--prompt <text>', 'the first prompt; - reads stdin')
    .option('--task <text>', 'an errand for it, whose answer `belay wait` collects; - reads stdin')
    .option('--model <model>', "one of the provider's models")
    .option('--effort <level>', "one of the provider's effort levels")
    .option('--mode <mode>', "one of the provider's own modes, such as plan")
    .option('--worktree [branch]', 'in a new worktree; with no name, the branch is named after the prompt')
    .option('--base <branch>', 'the local or remote branch that the worktree starts from')
    .option('--carry', "copy this checkout's uncommitted and untracked work to the worktree")
    .option('--skip-permissions', 'let the agent act without asking')
    .option('--sandbox', 'confine it to its checkout; `belay sandbox` shows what that means here')
    .option('--no-sandbox', NO_SANDBOX)
    .action(async (words, { worktree: branch, base, carry, prompt, task, ...given }) => {
      const [dir = '.', stray] = words.slice(0, words.length - cli.rest.length);
      if (stray !== undefined)
        throw new BelayError('usage', `"${stray}" is one word too many. Put arguments for the agent after --.`);
      if (branch === undefined && (base !== undefined || carry))
        throw new BelayError('usage', '--base and --carry go with --worktree.');
      if (prompt === '-' && task === '-')
        throw new BelayError('usage', 'Only one of --prompt and --task can be stdin.');
      const { provider, preset, profile, name, model, effort, mode, skipPermissions, sandbox } = given;
      const order = {
        ...{ provider, preset, profile, name, model, effort, mode, skipPermissions, sandbox },
        cwd: absolutePath(dir),
        prompt: await cli.text(prompt),
        worktree: branch === undefined ? undefined : { branch: branch === true ? undefined : branch, base, carry },
        args: [...cli.rest],
      };
      const opening: Promise<Started> =
        task === undefined
          ? cli.call('sessions.open', order)
          : cli.callOnce('errands.open', { ...order, task: await cli.text(task) });
      printStarted(cli, await (order.worktree ? cli.withProgress(order.cwd, opening) : opening));
    });
}

function addResume(cli: Cli): void {
  cli
    .command('resume', 'Start a parked or exited session again, in its conversation')
    .argument('[S]', SESSION)
    .option('--all', 'every session that a quit or a reboot parked')
    .option('--fresh', 'start a new conversation in the card')
    .option('--shell', 'run a shell in the card instead')
    .option('--sandbox', 'confine it from now on')
    .option('--no-sandbox', NO_SANDBOX)
    .action(async (session, { all = false, fresh, shell, sandbox }) => {
      if (all === (session !== undefined)) throw new BelayError('usage', 'Name one session, or give --all.');
      if (all && (fresh || shell)) throw new BelayError('usage', '--fresh and --shell go with one session, not --all.');
      if (all && sandbox !== undefined) throw new BelayError('usage', '--sandbox goes with one session, not --all.');
      if (session !== undefined)
        return printStarted(cli, await cli.call('sessions.resume', { session, fresh, shell, sandbox }));
      const outcome = await cli.call('sessions.resumeAll', {});
      for (const failure of outcome.failed) cli.warn(`${failure.session.name}: ${failure.message}`);
      cli.print(outcome, outcome.resumed.map(summaryText).join('\n') || 'Nothing was resumed.');
      if (outcome.failed.length > 0) process.exitCode = EXIT.failed;
    });
}

function addReading(cli: Cli): void {
  cli
    .command('ls', 'List sessions')
    .option('--all', 'include parked ones')
    .action(async ({ all }) => {
      const sessions = await cli.call('sessions.list', { all });
      cli.print(sessions, listText(sessions));
    });

  cli
    .command('show', 'Describe a session')
    .argument('<S>', SESSION)
    .action(async (reference) => {
      const session = await cli.call('sessions.show', { session: reference });
      cli.print(session, detailText(session));
    });

  cli
    .command('until', 'Wait until a session is in one of the states; exits 3 if the time runs out')
    .argument('<S>', SESSION)
    .addArgument(new Argument('<STATE...>', 'the states to wait for').choices(SESSION_STATES))
    .option('--after-turn <n>', 'and until it has finished more than this many turns', parseCount)
    .option('--timeout <seconds>', 'how long to wait (default: for ever)', parseSeconds)
    .action(async (reference, states, { afterTurn, timeout = Infinity }) => {
      const { reached, session } = await waitFor(cli, { session: reference, states, afterTurn }, timeout);
      cli.print(session, reached ? summaryText(session) : '');
      if (reached) return;
      cli.warn(
        `"${session.name}" is still ${stateText(session)} after ${timeout} s. \`belay explain ${session.id}\` says why.`,
      );
      process.exitCode = EXIT.pending;
    });

  cli
    .command('explain', "Show the evidence behind a session's state")
    .argument('<S>', SESSION)
    .action(async (session) => {
      const explanation = await cli.call('sessions.explain', { session });
      cli.print(explanation, explanationText(explanation));
    });
}

function addManaging(cli: Cli): void {
  cli
    .command('focus', 'Show a session in the window')
    .argument('<S>', SESSION)
    .action(async (session) => {
      const result = await cli.call('sessions.focus', { session });
      cli.print(result, result.windows > 0 ? '' : 'No window is open. `belay` opens one.');
    });

  cli
    .command('rename', 'Name a session')
    .argument('<S>', SESSION)
    .argument('<NAME>', 'its new name, which no title replaces')
    .action(async (reference, name) => {
      const session = await cli.call('sessions.rename', { session: reference, name });
      cli.print(session, summaryText(session));
    });

  cli
    .command('close', "End a session's processes and park it")
    .argument('<S>', SESSION)
    .action(async (reference) => {
      const session = await cli.call('sessions.close', { session: reference });
      cli.print(session, summaryText(session));
    });

  cli
    .command('forget', "Remove a parked session's card; the provider keeps its conversation")
    .argument('<S>', SESSION)
    .action(async (session) => cli.print(await cli.call('sessions.forget', { session }), ''));
}

export function addSessionCommands(cli: Cli): void {
  for (const add of [addOpen, addReading, addManaging, addResume]) add(cli);
}
