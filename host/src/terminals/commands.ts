import { inputChunks } from '@belay/sdk';
import { SESSION, type Cli } from '../cli';

export function addTerminalCommands(cli: Cli): void {
  cli
    .command('screen', "Print a session's screen as plain text")
    .argument('<S>', SESSION)
    .option('--history', 'include what has scrolled away')
    .option('--frame', 'print it as a plugin sees it, with cursor and attributes, for a fixture')
    .action(async (session, { history, frame }) => {
      if (frame) {
        const recorded = await cli.call('terminals.frame', { session });
        return cli.print(recorded, JSON.stringify(recorded, null, 1));
      }
      const screen = await cli.call('terminals.screen', { session, history });
      cli.print(screen, screen.text);
    });

  cli
    .command('keys', 'Write bytes to a session as if they were typed')
    .argument('<S>', SESSION)
    .argument('<TEXT>', "the bytes, such as $'ls\\r'; - reads stdin")
    .action(async (session, given) => {
      const chunks = [...inputChunks(await cli.text(given))];
      for (const text of chunks.length > 0 ? chunks : ['']) await cli.call('terminals.keys', { session, text });
      cli.print({}, '');
    });

  cli
    .command('insert', "Paste text at a session's prompt without submitting it")
    .argument('<S>', SESSION)
    .argument('<TEXT>', 'the text; - reads stdin')
    .action(async (session, text) =>
      cli.print(await cli.call('terminals.insert', { session, text: await cli.text(text) }), ''),
    );

  cli.program
    .command('attach')
    .description("Join a session's terminal from this shell; Ctrl+] leaves it running")
    .argument('<S>', SESSION)
    .option('--owner', "inside a session, act with the owner's token")
    // Loaded on demand, since no other command needs the socket client.
    .action(async (session) => (await import('./attach')).attach(cli, session));
}
