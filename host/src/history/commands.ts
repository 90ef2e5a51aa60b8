import { BelayError, MAX_HISTORY_ROWS, type ConversationKey, type HistoryRow } from '@belay/sdk';
import { oneLine } from '../base';
import { absolutePath, parseCount, shortPath, type Cli } from '../cli';
import { printStarted } from '../sessions/commands';

/** How many rows a person is shown, and a script given. */
const DEFAULT_LIMIT = { people: 20, json: MAX_HISTORY_ROWS };

function rowText({
  title,
  provider,
  conversationId,
  session,
  cwd,
  folderGone,
  updatedAt,
  snippet,
  problem,
}: HistoryRow) {
  const day = new Date(updatedAt).toLocaleDateString('sv');
  const facts = [day, provider, shortPath(cwd) + (folderGone ? ' (gone)' : ''), conversationId ?? `session ${session}`];
  const details = [facts.join(' · '), snippet, problem].flatMap((line) => (line ? `  ${oneLine(line)}` : []));
  return [oneLine(title), ...details].join('\n');
}

async function catchUp(cli: Cli): Promise<void> {
  for (const notice of (await cli.call('history.catchUp', {})).notices) cli.warn(oneLine(notice));
}

/** Finds a conversation in the history by its id, or by a part of it. */
export async function conversationNamed(cli: Cli, id: string): Promise<ConversationKey & { profile: string | null }> {
  await catchUp(cli);
  const { rows } = await cli.call('history.search', { id });
  const exact = rows.filter(({ conversationId }) => conversationId === id);
  const [row, ...others] = exact.length > 0 ? exact : rows;
  if (!row?.conversationId)
    throw new BelayError('not_found', `There is no conversation "${id}". \`belay history\` lists them.`);
  if (others.length === 0) return { provider: row.provider, conversationId: row.conversationId, profile: row.profile };
  const candidates = rows.slice(0, 5).map(({ conversationId }) => conversationId);
  throw new BelayError(
    'ambiguous',
    `"${id}" is part of several ids, such as ${candidates.join(', ')}. Give more of it.`,
  );
}

async function resume(cli: Cli, id: string): Promise<void> {
  const { provider, conversationId } = await conversationNamed(cli, id);
  const session = await cli.call('history.resume', { provider, conversationId });
  await cli.call('sessions.focus', { session: session.id });
  printStarted(cli, session);
}

async function forget(cli: Cli, id: string): Promise<void> {
  const { provider, conversationId } = await conversationNamed(cli, id);
  cli.print(await cli.call('history.forget', { provider, conversationId }), `Forgot ${oneLine(conversationId)}.`);
}

export function addHistoryCommand(cli: Cli): void {
  cli
    .command('history', "Search the projects' conversations, also those started outside Belay")
    .argument('[QUERY...]', 'words that were all said, and "phrases in quotes"')
    .option('--project <dir>', 'only those of one project')
    .option('--limit <count>', `at most this many (default: ${DEFAULT_LIMIT.people}, and all with --json)`, parseCount)
    .option('--resume <id>', 'continue a conversation, or show the card that holds it')
    .option('--forget <id>', "take a conversation out of Belay for good; the provider's files stay")
    .action(async (words, options) => {
      const query = words.join(' ');
      if ([query, options.resume, options.forget].filter(Boolean).length > 1)
        throw new BelayError('usage', 'Give only one of a query, --resume and --forget.');
      if (options.resume !== undefined) return resume(cli, options.resume);
      if (options.forget !== undefined) return forget(cli, options.forget);

      await catchUp(cli);
      const limit = options.limit ?? DEFAULT_LIMIT[cli.json ? 'json' : 'people'];
      const project = options.project && absolutePath(options.project);
      const { rows, more } = await cli.call('history.search', { query, project, limit });
      const nothing = query ? 'No conversation has all of these words.' : 'The projects have no conversations yet.';
      cli.print(
        rows,
        rows.map(rowText).join('\n\n') || nothing,
        more ? ['There are more. Raise --limit to see them.'] : [],
      );
    });
}
