import { parseJson, type Services } from '@belay/sdk';
import type { Position } from './memory';

/** The tables of 0.46.1. Its times are whole seconds, so only `rowid` gives an order. */

export const PLACEHOLDER_TITLES = ['New Session', 'Untitled Session'];

const END = `SELECT (SELECT coalesce(max(rowid), 0) FROM messages) AS message,
                    (SELECT coalesce(max(rowid), 0) FROM files) AS file`;

// A sub-agent's conversation has a parent. A prompt's parts can hold whole attachments, and are not needed.
const MESSAGES = `
  SELECT messages.id, session_id AS conversationId, role, is_summary_message AS isSummary, model,
         iif(role = 'user', '[]', parts) AS parts
  FROM messages JOIN sessions ON sessions.id = session_id
  WHERE parent_session_id IS NULL AND ((messages.rowid > ? AND messages.rowid <= ?) OR messages.id = ?)
  ORDER BY messages.rowid`;

const FILES = 'SELECT DISTINCT path FROM files WHERE rowid > ? AND rowid <= ?';
const TITLE = 'SELECT title FROM sessions WHERE id = ?';

/** Only the fields that are read, so that a newer Crush may change the rest. */
function schemas(z: Services['z']) {
  const text = z.string().optional();
  const json = z.string().transform((source) => parseJson(source, z.unknown()));
  const part = z.discriminatedUnion('type', [
    z.object({
      type: z.literal('tool_call'),
      data: z.object({ id: z.string(), name: z.string(), input: json, finished: z.boolean() }),
    }),
    z.object({ type: z.literal('text'), data: z.object({ text: z.string() }) }),
    z.object({ type: z.literal('tool_result'), data: z.object({ tool_call_id: z.string() }) }),
    z.object({ type: z.literal('finish'), data: z.object({ reason: z.string(), message: text, details: text }) }),
  ]);
  return {
    end: z.object({ message: z.number(), file: z.number() }),
    message: z.object({
      id: z.string(),
      conversationId: z.string(),
      role: z.string(),
      isSummary: z.coerce.boolean(),
      model: z.string().nullish(),
      // A part of another kind is null, and a row that cannot be read must not hold up those after it.
      parts: json.pipe(z.array(part.nullable().catch(null))).catch([]),
    }),
    file: z.object({ path: z.string() }),
    title: z.object({ title: z.string() }),
  };
}

export type Message = ReturnType<ReturnType<typeof schemas>['message']['parse']>;

/** Reads any `crush.db`. One that is not there yet is empty; one that is locked or has other tables rejects. */
export function databaseReader({ query, z }: Services) {
  const rowOf = schemas(z);

  return (file: string) => {
    async function select<Row>(row: { parse(row: unknown): Row }, sql: string, ...parameters: (string | number)[]) {
      return ((await query(file, sql, parameters)) ?? []).map((each) => row.parse(each));
    }

    return {
      end: async (): Promise<Position> => (await select(rowOf.end, END))[0] ?? { message: 0, file: 0 },
      /** The main agent's messages between two positions, and one more by its id. */
      messages: (from: Position, to: Position, id = '') =>
        select(rowOf.message, MESSAGES, from.message, to.message, id),
      /** The files that any agent changed between two positions. */
      files: async (from: Position, to: Position) =>
        to.file > from.file ? (await select(rowOf.file, FILES, from.file, to.file)).map(({ path }) => path) : [],
      title: async (conversationId: string) => (await select(rowOf.title, TITLE, conversationId))[0]?.title,
    };
  };
}
