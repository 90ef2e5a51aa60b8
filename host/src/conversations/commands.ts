import { SESSION, type Cli } from '../cli';
import { printStarted } from '../sessions/commands';

export function addConversationCommands(cli: Cli): void {
  cli
    .command('fork', "Start a new session with a copy of another's conversation")
    .argument('<S>', SESSION)
    .option('--name <name>', 'a name that no title replaces')
    .option('--prompt <text>', 'its first prompt; - reads stdin')
    .action(async (session, { name, prompt }) => {
      printStarted(cli, await cli.call('sessions.fork', { session, name, prompt: await cli.text(prompt) }));
    });
}
