import path from 'node:path';
import { parseJson, type Account, type ConversationEntry, type Services, type StoredConversation } from '@belay/sdk';
import { dataOf } from '../home';
import { detailOf } from '../tools';
import { PLACEHOLDER_TITLE } from '../view';

/** The tables of 1.19.5. The file also holds logins, which no query here touches. */

const MESSAGES_AT_A_TIME = 300;
const WRITING_TOOLS = ['write', 'edit'];

const SESSIONS = 'SELECT id, directory, title, time_updated FROM session WHERE parent_id IS NULL';
// Diffs and tools' output are most of the bytes, and stay in the database.
const MESSAGES = `
  SELECT id, time_created AS created, iif(json_valid(data), json_remove(data, '$.summary.diffs'), NULL) AS data,
         (SELECT json_group_array(json_remove(data, '$.state.output', '$.state.metadata', '$.state.attachments', '$.url'))
          FROM (SELECT data FROM part WHERE message_id = message.id AND json_valid(data) ORDER BY id)) AS parts
  FROM message WHERE session_id = ? AND (time_created, id) >= (?, ?)
  ORDER BY time_created, id LIMIT ${MESSAGES_AT_A_TIME + 1}`;

interface Position {
  id: string;
  created: number;
}

interface State {
  next?: Position;
  /** Rows change in place until their turn is over, and a queued prompt's row comes before that. So the last two. */
  prompts: Position[];
}

function databaseOf({ env }: Account): string {
  return path.resolve(dataOf({ env }), env.OPENCODE_DB || 'opencode.db');
}

export function list({ query, z }: Services) {
  const rows = z.array(
    z.object({ id: z.string(), directory: z.string(), title: z.string(), time_updated: z.number() }),
  );
  return async (account: Account, wanted?: string): Promise<StoredConversation[]> => {
    const file = databaseOf(account);
    const found = await (wanted === undefined
      ? query(file, SESSIONS)
      : query(file, `${SESSIONS} AND id = ?`, [wanted]));
    return rows.parse(found ?? []).map(({ id, directory, title, time_updated }) => ({
      ...{ id, file, cwd: directory, updatedAt: time_updated },
      title: PLACEHOLDER_TITLE.test(title) ? undefined : title,
    }));
  };
}

function schemas(z: Services['z']) {
  const text = z.string().optional();
  const flag = z.boolean().optional();
  const input = z.record(z.string(), z.unknown()).default({});
  const state = z.object({ status: z.string(), input }).optional();
  const error = z.object({ name: z.string(), data: z.object({ message: text, statusCode: z.number().optional() }) });
  return {
    rows: z.array(z.object({ id: z.string(), created: z.number(), data: z.string().nullable(), parts: z.string() })),
    parts: z.array(
      z.object({ type: z.string(), text, synthetic: flag, ignored: flag, tool: text, callID: text, state }),
    ),
    message: z.object({
      ...{ role: z.string(), parentID: text, summary: z.unknown().optional(), error: error.optional() },
      time: z.object({ created: z.number() }),
    }),
  };
}

type Parsed<Name extends keyof ReturnType<typeof schemas>> = ReturnType<ReturnType<typeof schemas>[Name]['parse']>;
type Message = Position & Parsed<'message'> & { parts: Parsed<'parts'> };

function userEntries({ id, time, parts }: Message): ConversationEntry[] {
  if (parts.some(({ type }) => type === 'compaction')) return [{ type: 'compacted' }];
  const typed = parts.filter(({ type, synthetic, ignored }) => type === 'text' && !synthetic && !ignored);
  const text = typed.map((part) => part.text).join('\n');
  return text ? [{ type: 'prompt', text, at: time.created, place: id }] : [];
}

function assistantEntries({ parts, error, summary }: Message, cwd: string): ConversationEntry[] {
  if (summary === true) return [];
  const entries = parts.flatMap(({ type, text, tool: name, callID: id = '', state }): ConversationEntry[] => {
    if (type === 'text' && text) return [{ type: 'said', text }];
    if (!name || !state) return [];
    const { filePath } = state.input;
    const files = WRITING_TOOLS.includes(name) && typeof filePath === 'string' ? [filePath] : [];
    const call = { type: 'tool', name, id, detail: detailOf(state.input, cwd), files } as const;
    return state.status === 'error' ? [call, { type: 'toolFailed', id }] : [call];
  });
  if (!error) return entries;
  if (error.name === 'MessageAbortedError') return [...entries, { type: 'stopped', outcome: 'interrupted' }];
  const outcome = error.data.statusCode === 429 ? 'limited' : 'failed';
  return [...entries, { type: 'stopped', outcome, reason: error.data.message }];
}

/** A queued prompt is stored when it is sent, which can be before the last reply to the one that is running. */
function inTrueOrder(messages: Message[]): Message[] {
  const positions = new Map(messages.map(({ id }, at) => [id, at]));
  const turnOf = ({ id, parentID = id }: Message) => positions.get(parentID) ?? -1;
  return messages.toSorted((a, b) => turnOf(a) - turnOf(b));
}

export function reader({ query, z }: Services) {
  const schema = schemas(z);
  const rowsFrom = async ({ file, id }: StoredConversation, from: Position = { id: '', created: 0 }) =>
    schema.rows.parse((await query(file, MESSAGES, [id, from.created, from.id])) ?? []);

  return async (conversation: StoredConversation, before: unknown) => {
    const { next, prompts: earlier } = (before ?? { prompts: [] }) as State;
    const from = next ?? earlier[0];
    const onward = await rowsFrom(conversation, from);
    // `/undo` deletes rows.
    const anew = !from || onward[0]?.id !== from.id;
    const rows = from && anew ? await rowsFrom(conversation) : onward;
    const [following] = rows.splice(MESSAGES_AT_A_TIME);

    const messages = rows.flatMap(({ id, created, data, parts: stored }) => {
      const [message, parts] = [parseJson(data ?? '', schema.message), parseJson(stored, schema.parts)];
      return message && parts ? { id, created, ...message, parts } : [];
    });
    const prompts = next && !anew ? [...earlier] : [];
    const entries = inTrueOrder(messages).flatMap((message) => {
      if (message.role !== 'user') return assistantEntries(message, conversation.cwd ?? '');
      const own = userEntries(message);
      if (own[0]?.type === 'prompt') prompts.push({ id: message.id, created: message.created });
      return own;
    });
    const state: State = {
      next: following && { id: following.id, created: following.created },
      prompts: prompts.slice(-2),
    };
    return { entries, state, anew, more: following !== undefined, unknown: rows.length - messages.length };
  };
}
