import { BelayError, MAX_TURNS_AT_A_TIME, type ConversationTarget, type Turn } from '@belay/sdk';
import { oneLine } from '../base';
import { parseCount, SESSION, type Cli } from '../cli';
import { addHistoryCommand, conversationNamed } from '../history/commands';
import { printStarted } from '../sessions/commands';
import { conversationText } from './turn-text';

async function targetOf(cli: Cli, session: string | undefined, id: string | undefined): Promise<ConversationTarget> {
  if (session !== undefined && id === undefined) return { session };
  if (id !== undefined && session === undefined) return conversationNamed(cli, id);
  throw new BelayError('usage', 'Name one session, or give --conversation.');
}

function addTurns(cli: Cli): void {
  cli
    .command('turns', "List a conversation's turns, as Markdown")
    .argument('[S]', SESSION)
    .option('--conversation <id>', 'one from `belay history`, which needs no session')
    .action(async (session, { conversation: id }) => {
      const of = await targetOf(cli, session, id);
      const all: Turn[] = [];
      for (;;) {
        const page = { of, from: all.length + 1, limit: MAX_TURNS_AT_A_TIME };
        const { conversation, turns } = await cli.call('conversations.turns', page);
        all.push(...turns);
        if (turns.length > 0 && all.length < conversation.turns) continue;
        const text = conversationText(conversation.title ?? 'Conversation', all).trimEnd();
        return cli.print(all, all.length > 0 ? text : 'It has had no prompt yet.', conversation.notices.map(oneLine));
      }
    });
}

function addFork(cli: Cli): void {
  cli
    .command('fork', "Start a new session with a copy of another's conversation")
    .argument('<S>', SESSION)
    .option('--name <name>', 'a name that no title replaces')
    .option('--prompt <text>', 'its first prompt; - reads stdin')
    .option('--before-turn <n>', 'leave out this turn and all after it; see `belay turns`', parseCount)
    .option('--worktree <branch>', 'in a new worktree; with --before-turn, its files are as they were then')
    .option('--carry', 'give the worktree the uncommitted work as it is now')
    .option('--committed', 'give the worktree only what is committed now')
    .option('--provider <id>', 'hand the conversation over to this provider')
    .action(async (session, { name, prompt, beforeTurn, worktree: branch, carry, committed, provider }) => {
      if (carry && committed) throw new BelayError('usage', 'Give only one of --carry and --committed.');
      if ((carry ?? committed) && branch === undefined)
        throw new BelayError('usage', '--carry and --committed go with --worktree.');
      const files = carry ? 'uncommitted' : committed && 'committed';
      const worktree = branch === undefined ? undefined : ({ branch, files } as const);
      const input = { session, name, prompt: await cli.text(prompt), beforeTurn, worktree, provider };
      printStarted(cli, await cli.call('sessions.fork', input));
    });
}

export function addConversationCommands(cli: Cli): void {
  addHistoryCommand(cli);
  addTurns(cli);
  addFork(cli);
}
