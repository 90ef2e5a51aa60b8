import { withoutControls } from '../base';
import { SESSION, type Cli } from '../cli';

export function addControlCommands(cli: Cli): void {
  cli
    .command('interrupt', "Stop a session's turn")
    .argument('<S>', SESSION)
    .action(async (session) => {
      const result = await cli.call('sessions.interrupt', { session });
      cli.print(result, result.interrupted ? 'Stopped.' : 'No turn was running.');
    });

  cli
    .command('ask', 'Ask a side question, which leaves the turn and the conversation alone')
    .argument('<S>', SESSION)
    .argument('<TEXT>', 'the question; - reads stdin')
    .action(async (session, text) => {
      const result = await cli.call('sessions.ask', { session, text: await cli.text(text) });
      cli.print(result, withoutControls(result.answer).trimEnd());
    });

  cli
    .command('answer', 'Answer the dialog that a session waits on')
    .argument('<S>', SESSION)
    .argument('<CHOICE>', 'the words or number of a choice that `belay show` lists, or allow or deny')
    .option('--dialog <id>', 'only if this dialog still shows')
    .action(async (session, choice, { dialog }) =>
      cli.print(await cli.call('sessions.answer', { session, choice, dialog }), ''),
    );

  cli
    .command('tune', "Change a running session's model or effort; the CLI's saved default stays")
    .argument('<S>', SESSION)
    .option('--model <name>', 'the model')
    .option('--effort <level>', 'the effort')
    .action(async (session, { model, effort }) => {
      const tuned = await cli.call('sessions.tune', { session, model, effort });
      const now = [model, effort && `${effort} effort`].filter(Boolean).join(' at ');
      cli.print(tuned, `It goes on with ${now}.`);
    });

  cli
    .command('note', 'Give an agent something to read with its next request, without starting a turn')
    .argument('<S>', SESSION)
    .argument('<TEXT>', 'the note; - reads stdin')
    .action(async (session, text) =>
      cli.print(await cli.call('sessions.note', { session, text: await cli.text(text) }), ''),
    );
}
