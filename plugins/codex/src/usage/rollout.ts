import path from 'node:path';
import { codePointsIn, tally, type Findings, type Services, type Tokens, type UsageRung } from '@belay/sdk';

/** The ends of `output_tokens`, `session_meta` and `turn_context`. */
export const MARKERS = ['_tokens"', '_meta"', '_context"'];

const ID_IN_NAME = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/;

interface Memory {
  /** The root's, in a sub-agent's file. */
  conversationId?: string;
  vendor?: string;
  turn?: { id?: string; model?: string };
  /** It has a `token_usage_record` for each response, so its running totals are not needed. */
  hasRecords?: boolean;
  /** The latest running total. Null in a fork, until the one that it starts with has been seen. */
  total?: number | null;
}

/** Only the fields that are read (0.177.3). */
function schemas(z: Services['z']) {
  const text = z.string().nullish();
  const usage = z.object({
    input_tokens: z.number(),
    cached_input_tokens: z.number().default(0),
    cache_write_input_tokens: z.number().default(0),
    output_tokens: z.number(),
  });
  return {
    line: z.object({
      timestamp: z.string(),
      type: z.string(),
      payload: z.object({ type: text, usage: z.unknown().optional() }),
    }),
    meta: z.object({
      id: z.string(),
      session_id: text,
      parent_thread_id: text,
      cwd: text,
      model_provider: text,
      base_instructions: z.object({ text }).nullish(),
      instructions: text,
      history_base: z.unknown().optional(),
    }),
    turn: z.object({ turn_id: text, model: text }),
    record: z.object({ response_id: text, session_id: text, model: text, usage }),
    count: z.object({ info: z.object({ total_token_usage: usage, last_token_usage: usage }).nullish() }),
  };
}

type Usage = ReturnType<ReturnType<typeof schemas>['record']['parse']>['usage'];

/** Its input includes what was read from the cache and written to it. */
function tokensOf(usage: Usage): Tokens {
  const { input_tokens: input, cached_input_tokens: cacheRead, cache_write_input_tokens: cacheWrite } = usage;
  return {
    freshInput: Math.max(0, input - cacheRead - cacheWrite),
    cacheRead,
    cacheWrite,
    output: usage.output_tokens,
  };
}

export function rolloutReader(z: Services['z']): UsageRung['read'] {
  const schemaOf = schemas(z);

  function readMeta(payload: unknown, memory: Memory, found: Findings) {
    const meta = schemaOf.meta.parse(payload);
    // Any later one was copied from a parent.
    if (memory.conversationId) return;
    memory.conversationId = meta.session_id ?? meta.parent_thread_id ?? meta.id;
    memory.vendor = meta.model_provider ?? undefined;
    if (meta.history_base) memory.total = null;
    if (memory.conversationId !== meta.id) return;
    const instructions = meta.base_instructions?.text ?? meta.instructions;
    const instructionsLength = instructions ? codePointsIn(instructions) : undefined;
    found.conversations.push({ id: meta.id, cwd: meta.cwd ?? undefined, instructionsLength });
  }

  return ({ source, records, memory: notes }) => {
    const memory: Memory = notes;
    return tally(records, (record, found) => {
      const { timestamp, type, payload: kind } = schemaOf.line.parse(record);
      const { payload } = record as { payload: unknown };
      const respond = (id: string, usage: Usage, model = memory.turn?.model) =>
        found.responses.push({
          id,
          conversationId: memory.conversationId ?? ID_IN_NAME.exec(path.basename(source.path))?.[0] ?? source.path,
          at: Date.parse(timestamp),
          model,
          vendor: memory.vendor,
          ...tokensOf(usage),
        });

      if (type === 'session_meta') readMeta(payload, memory, found);
      else if (type === 'turn_context') {
        const { turn_id, model } = schemaOf.turn.parse(payload);
        memory.turn = { id: turn_id ?? undefined, model: model ?? undefined };
      } else if (type === 'token_usage_record') {
        const { response_id, session_id, model, usage } = schemaOf.record.parse(payload);
        memory.hasRecords = true;
        memory.conversationId ??= session_id ?? undefined;
        respond(response_id || `${timestamp}:${usage.input_tokens}`, usage, model ?? undefined);
      } else if (kind.type === 'token_count' && !memory.hasRecords) {
        // Older versions have only this, and repeat it when nothing was used.
        const { info } = schemaOf.count.parse(payload);
        if (!info) return;
        const total = info.total_token_usage.input_tokens + info.total_token_usage.output_tokens;
        const isNews = memory.total !== null && memory.total !== total;
        if (isNews) respond(`${memory.turn?.id ?? timestamp}:${total}`, info.last_token_usage);
        memory.total = total;
      } else if (kind.usage) found.unknown++;
    });
  };
}
