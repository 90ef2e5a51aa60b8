import path from 'node:path';
import { tally, type Services, type UsageRung } from '@belay/sdk';

export const MARKERS = ['"usage"', '"session"', '"title"'];

interface Memory {
  /** Entries from before this were copied from the conversation that this is a fork of. */
  createdAt?: number;
  /** A fork also copies its parent's sub-agents, as they are. */
  isCopy?: boolean;
  hasTitle?: boolean;
}

/** What can be asked of any entry before its schema is known. */
interface Entry {
  type?: unknown;
  usage?: unknown;
  message?: { role?: unknown; usage?: unknown } | null;
}

/** Only the fields that are read (18.2.3). */
export function sessionReader(z: Services['z']): UsageRung['read'] {
  const text = z.string().optional();
  const stampSchema = z.object({ id: z.string(), timestamp: z.string() });
  const headerSchema = z.object({ timestamp: z.string(), cwd: text, title: text, parentSession: text });
  const titleSchema = z.object({ title: z.string() });
  const responseSchema = z.object({
    provider: text,
    model: text,
    usage: z.object({
      input: z.number(),
      output: z.number(),
      cacheRead: z.number().default(0),
      cacheWrite: z.number().default(0),
      cttl: z.object({ ephemeral1h: z.number().optional() }).optional(),
      cost: z.object({ total: z.number() }).optional(),
    }),
  });

  return ({ source, records, memory: notes }) => {
    const memory: Memory = notes;
    const { conversationId: id = source.path } = source;
    const isRoot = id === source.path;
    return tally(records, (record, found) => {
      const entry = record as Entry;
      if (entry.type === 'session') {
        const { timestamp, cwd, title, parentSession = '' } = headerSchema.parse(entry);
        memory.createdAt = Date.parse(timestamp);
        memory.isCopy = !isRoot && !source.path.includes(path.basename(parentSession, '.jsonl'));
        if (isRoot) found.conversations.push({ id, cwd, title: memory.hasTitle ? undefined : title });
      } else if (entry.type === 'title' || entry.type === 'title_change') {
        const { title } = titleSchema.parse(entry);
        if (isRoot && title) found.conversations.push({ id, title });
        memory.hasTitle ||= title !== '';
      } else if (entry.type === 'model_usage' || (entry.type === 'message' && entry.message?.role === 'assistant')) {
        // The result of a `task` repeats its sub-agents' usage, and is of another role.
        const stamp = stampSchema.parse(entry);
        const { provider: vendor, model, usage } = responseSchema.parse(entry.message ?? entry);
        const { input: freshInput, cacheRead, cacheWrite, output } = usage;
        if (freshInput + cacheRead + cacheWrite + output === 0) return;
        const at = Date.parse(stamp.timestamp);
        found.responses.push({
          // An entry's own id is only eight digits long.
          id: `${stamp.id}:${stamp.timestamp}`,
          conversationId: id,
          ...{ at, model, vendor, freshInput, cacheRead, cacheWrite, output },
          cacheWrite1h: usage.cttl?.ephemeral1h,
          costUsd: usage.cost?.total,
          inherited: memory.isCopy || at < (memory.createdAt ?? 0),
        });
      } else if (entry.type !== 'message' && (entry.usage ?? entry.message?.usage)) found.unknown++;
    });
  };
}
