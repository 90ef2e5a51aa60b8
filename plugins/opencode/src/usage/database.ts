import { tally, type Services, type UsageResponse, type UsageRung } from '@belay/sdk';
import { PLACEHOLDER_TITLE } from '../view';

/** The tables of 1.19.5. The same file holds logins, so only these two are ever read. */

const PAGE_ROWS = 1000;
/** Two processes may commit in another order than that of their times. */
const OVERLAP_MS = 10_000;

const END = 'SELECT coalesce(max(rowid), 0) AS row, coalesce(max(time_updated), 0) AS time FROM message';

const MESSAGES = `
  WITH RECURSIVE family (id, root, createdAt) AS MATERIALIZED (
    SELECT id, id, time_created FROM session
    WHERE parent_id IS NULL OR parent_id NOT IN (SELECT id FROM session)
    UNION ALL
    SELECT session.id, root, time_created FROM session JOIN family ON parent_id = family.id)
  SELECT message.rowid AS row, message.id, root, root != session_id AS ofSubAgent, createdAt,
         iif(NOT json_valid(data), 'not JSON', iif(data ->> 'role' = 'assistant', data, NULL)) AS data
  FROM message CROSS JOIN family ON family.id = session_id
  WHERE message.rowid > ? AND (message.rowid > ? OR time_updated >= ?)
  ORDER BY message.rowid LIMIT ${PAGE_ROWS}`;

const CONVERSATIONS = `
  SELECT id, directory AS cwd, title FROM session
  WHERE (parent_id IS NULL AND time_updated >= ?) OR id IN (SELECT value FROM json_each(?))`;

/** A row is new when it lies beyond `row`, as an imported one does too, or has changed since `time`. */
interface Mark {
  row: number;
  time: number;
}

interface Memory {
  read?: Mark;
  /** A reading that takes several pages: how far it is, and the mark that it will end at. */
  pass?: { row: number; end: Mark };
}

function schemas(z: Services['z']) {
  const count = z.number().default(0);
  return {
    mark: z.object({ row: z.number(), time: z.number() }),
    row: z.object({
      row: z.number(),
      id: z.string(),
      root: z.string(),
      ofSubAgent: z.coerce.boolean(),
      createdAt: z.number(),
      data: z.string().nullable(),
    }),
    message: z.object({
      time: z.object({ created: z.number(), completed: z.number().optional() }),
      modelID: z.string().optional(),
      providerID: z.string().optional(),
      cost: z.number().optional(),
      tokens: z.object({
        total: z.number().optional(),
        input: count,
        output: count,
        reasoning: count,
        cache: z.object({ read: count, write: count }),
      }),
    }),
    conversation: z.object({
      id: z.string(),
      cwd: z.string(),
      title: z.string().transform((title) => (PLACEHOLDER_TITLE.test(title) ? undefined : title)),
    }),
  };
}

type Parsed<Name extends keyof ReturnType<typeof schemas>> = ReturnType<ReturnType<typeof schemas>[Name]['parse']>;

function responseOf(row: Parsed<'row'>, message: Parsed<'message'>): UsageResponse | undefined {
  const { time, modelID: model, providerID: vendor, cost: costUsd, tokens } = message;
  const { total = Infinity, input: freshInput, output, reasoning, cache } = tokens;
  const withoutReasoning = freshInput + cache.read + cache.write + output;
  if (time.completed === undefined || withoutReasoning + reasoning === 0) return undefined;
  return {
    // A fork gives its copies new ids, and leaves their times. It copies no sub-agent.
    id: row.ofSubAgent ? row.id : `${time.created}:${time.completed}:${model}`,
    conversationId: row.root,
    ...{ at: time.created, model, vendor, costUsd, freshInput, cacheRead: cache.read, cacheWrite: cache.write },
    // Older versions count the reasoning in the output too, which their total shows.
    output: total > withoutReasoning ? output + reasoning : output,
    inherited: time.created < row.createdAt,
  };
}

export function databaseReader({ query, clock, z }: Services): UsageRung['read'] {
  const schemaOf = schemas(z);

  return async ({ source: { path }, memory: notes }) => {
    const memory: Memory = notes;
    const select = async (sql: string, ...parameters: (string | number)[]) =>
      (await query(path, sql, parameters)) ?? [];
    if (!memory.pass) {
      const end = schemaOf.mark.parse((await select(END))[0]);
      if (memory.read && end.time < memory.read.time) delete memory.read;
      memory.pass = { row: 0, end: { row: end.row, time: Math.min(end.time, clock.now()) } };
    }
    const { pass, read = { row: 0, time: 0 } } = memory;
    const since = read.time - OVERLAP_MS;
    const rows = (await select(MESSAGES, pass.row, read.row, since)).map((row) => schemaOf.row.parse(row));

    const originals = new Set<string>();
    const found = tally(rows, (record, { responses }) => {
      const row = record as Parsed<'row'>;
      const response = row.data && responseOf(row, schemaOf.message.parse(JSON.parse(row.data)));
      if (!response) return;
      // Two conversations may have begun and ended a response in the same milliseconds.
      if (!response.inherited && originals.has(response.id)) response.id = row.id;
      if (!response.inherited) originals.add(response.id);
      responses.push(response);
    });

    const more = rows.length === PAGE_ROWS;
    const roots = JSON.stringify([...new Set(rows.map(({ root }) => root))]);
    const described = await select(CONVERSATIONS, more ? Number.MAX_SAFE_INTEGER : since, roots);
    pass.row = rows.at(-1)?.row ?? pass.row;
    if (!more) {
      memory.read = pass.end;
      delete memory.pass;
    }
    return { ...found, conversations: described.map((row) => schemaOf.conversation.parse(row)), more };
  };
}
