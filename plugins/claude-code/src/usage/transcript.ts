import { codePointsIn, tally, type Findings, type Services, type Skimming, type UsageRung } from '@belay/sdk';

interface Memory {
  /** The latest response. Each of its blocks has a line, which repeats its usage. */
  last?: { id: string; at: number };
  /** The user has named the conversation, and no generated title replaces that. */
  named?: boolean;
  hasFolder?: boolean;
}

/** What Claude Code calls the model of a message that it wrote itself, such as an API error. */
const NO_MODEL = '<synthetic>';
const BEDROCK_MODEL = /^(\w+\.)?anthropic\./;

const COUNTS = ['input_tokens', 'output_tokens', 'cache_read_input_tokens', 'cache_creation_input_tokens'];
const BUCKETS = ['ephemeral_5m_input_tokens', 'ephemeral_1h_input_tokens'].map((name) => `cache_creation.${name}`);

/**
 * A line gives its kind or role before any content, though older versions put the folder and the branch first. This
 * leaves those some 600 bytes; a longer search slows a first scan. The fields are those of the schemas below.
 */
export const skimming: Skimming = {
  markersWithin: 1024,
  fields: [
    ...['type', 'timestamp', 'uuid', 'cwd', 'sessionId', 'session_id', 'usage', 'message.id', 'message.model'],
    ...[...COUNTS, ...BUCKETS].map((name) => `message.usage.${name}`),
    ...['startTime', 'totalDuration', 'modelUsage', 'hasUnknownModelCost'],
    ...['aiTitle', 'customTitle', 'attachment.systemPrompt'],
  ],
};

/** Only the fields that are read (2.1.358). */
function schemas(z: Services['z']) {
  // Checked here as well as by the host, since a line takes the place of the one before it.
  const tokens = z.int().min(0).max(1e12);
  const count = tokens.nullish();
  const text = z.string().optional();
  const usage = z.object({
    input_tokens: tokens,
    output_tokens: tokens,
    cache_read_input_tokens: count,
    cache_creation_input_tokens: count,
    cache_creation: z.object({ ephemeral_5m_input_tokens: count, ephemeral_1h_input_tokens: count }).nullish(),
  });
  const modelUsage = z.object({
    inputTokens: z.number(),
    outputTokens: z.number(),
    cacheReadInputTokens: z.number(),
    cacheCreationInputTokens: z.number(),
    costUSD: z.number(),
  });
  return {
    assistant: z.compile(
      z.object({
        message: z.object({ id: text, model: text, usage }),
        timestamp: z.string(),
        uuid: text,
        cwd: text,
        sessionId: text,
        session_id: text,
      }),
    ),
    costState: z.object({
      startTime: z.number(),
      totalDuration: z.number(),
      modelUsage: z.record(z.string(), modelUsage),
      hasUnknownModelCost: z.boolean().optional(),
    }),
    instructions: z.array(z.string()),
    title: z.string(),
  };
}

/** What can be asked of any line before its schema is known. */
interface Line {
  type?: unknown;
  usage?: unknown;
  message?: { usage?: unknown } | null;
  attachment?: { systemPrompt?: unknown } | null;
  aiTitle?: unknown;
  customTitle?: unknown;
}

export function transcriptReader(z: Services['z']): UsageRung['read'] {
  const schemaOf = schemas(z);

  function readResponse(line: Line, own: string | undefined, isRoot: boolean, memory: Memory, found: Findings) {
    const { message, timestamp, uuid, cwd, sessionId, session_id } = schemaOf.assistant.parse(line);
    const { id = uuid ?? '', model, usage } = message;
    if (model === NO_MODEL) return;
    const conversationId = own ?? sessionId ?? '';
    if (memory.last?.id !== id) {
      const at = Date.parse(timestamp);
      if (Number.isNaN(at)) throw new Error("The response's other lines must not inherit this time.");
      memory.last = { id, at };
    }
    // A fork rewrites `sessionId` in the lines that it copies, and leaves `session_id`.
    const forkOf = isRoot && session_id !== conversationId ? session_id : undefined;
    if (forkOf) found.conversations.push({ id: conversationId, forkOf });
    else if (cwd && isRoot && !memory.hasFolder) {
      found.conversations.push({ id: conversationId, cwd });
      memory.hasFolder = true;
    }

    const cacheWrite1h = usage.cache_creation?.ephemeral_1h_input_tokens ?? 0;
    const inBuckets = cacheWrite1h + (usage.cache_creation?.ephemeral_5m_input_tokens ?? 0);
    const previous = found.responses.at(-1);
    if (previous?.id === id && (previous.output ?? 0) <= usage.output_tokens) found.responses.pop();
    found.responses.push({
      id,
      conversationId,
      at: memory.last.at,
      model,
      vendor: model && BEDROCK_MODEL.test(model) ? 'aws' : undefined,
      freshInput: usage.input_tokens,
      cacheRead: usage.cache_read_input_tokens ?? 0,
      cacheWrite: Math.max(usage.cache_creation_input_tokens ?? 0, inBuckets),
      cacheWrite1h,
      output: usage.output_tokens,
      inherited: forkOf !== undefined,
    });
  }

  function readCost(line: Line, conversationId: string, memory: Memory, found: Findings) {
    const { startTime, totalDuration, modelUsage, hasUnknownModelCost } = schemaOf.costState.parse(line);
    // It then took another model's price, and does not say for which.
    if (hasUnknownModelCost) return;
    const at = Math.max(startTime + totalDuration, memory.last?.at ?? 0);
    for (const [name, used] of Object.entries(modelUsage)) {
      const tokens = used.inputTokens + used.outputTokens + used.cacheReadInputTokens + used.cacheCreationInputTokens;
      // A response does not carry the `[1m]` by which a long context is asked for.
      found.totals.push({ conversationId, at, model: name.replace(/\[.*\]$/, ''), costUsd: used.costUSD, tokens });
    }
  }

  return ({ source: { conversationId: id, path }, records, memory: notes }) => {
    const memory: Memory = notes;
    const isRoot = path.endsWith(`/${id}.jsonl`);
    return tally(records, (record, found) => {
      const line = record as Line;
      if (line.type === 'assistant') {
        if (line.message?.usage) readResponse(line, id, isRoot, memory, found);
      } else if (line.usage ?? line.message?.usage) found.unknown++;
      else if (!id || !isRoot) return;
      else if (line.type === 'cost-state') readCost(line, id, memory, found);
      else if (line.type === 'custom-title' || (line.type === 'ai-title' && !memory.named)) {
        found.conversations.push({ id, title: schemaOf.title.parse(line.customTitle ?? line.aiTitle) });
        memory.named = line.type === 'custom-title';
      } else if (line.attachment?.systemPrompt) {
        const text = schemaOf.instructions.parse(line.attachment.systemPrompt).join('');
        found.conversations.push({ id, instructionsLength: codePointsIn(text) });
      }
    });
  };
}
