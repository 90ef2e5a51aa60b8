import { readPayload, timeOf, type ActivityContext, type ActivityEvent, type Services } from '@belay/sdk';
import type { Memory } from './memory';

/** The report that `scripts/measure.js` sends. */
export const MEASURE_EVENT = 'Measure';

const WINDOW_MINUTES = { five_hour: 5 * 60, seven_day: 7 * 24 * 60 };

/** A kind such as `seven_day_opus` is a window of that length for one model. */
function windowOf(kind: string) {
  const [prefix, durationMinutes] = Object.entries(WINDOW_MINUTES).find(([name]) => kind.startsWith(name)) ?? [''];
  return { durationMinutes, label: kind.slice(prefix.length).replaceAll('_', ' ').trim() || undefined };
}

export function measureReader({ z }: Services) {
  const limit = z.object({ kind: z.string(), percentUsed: z.number(), resetsAt: z.string().optional() });
  const schema = z.object({
    session_id: z.string(),
    source: z.string().optional(),
    model: z.string().optional(),
    effort: z.string().nullish(),
    context: z.object({ tokens: z.number().optional(), window: z.number().optional() }),
    cost: z.object({ usd: z.number() }).optional(),
    rateLimits: z.array(limit).catch([]),
  });

  return (payload: unknown, session: ActivityContext): ActivityEvent[] => {
    const { session_id: id, source, cost, rateLimits, ...told } = readPayload("Claude Code's mod", schema, payload);
    const memory: Memory = session.memory;
    // A fork's cost starts at its parent's.
    if (source === 'fork') memory.inherited = { conversationId: id, usd: cost?.usd ?? 0 };
    const inherited = memory.inherited?.conversationId === id ? memory.inherited.usd : 0;
    const costUsd = cost && Math.max(0, cost.usd - inherited);
    const windows = rateLimits.map(({ kind, percentUsed, resetsAt }) => ({
      ...windowOf(kind),
      usedPercent: percentUsed,
      resetsAt: timeOf(resetsAt),
    }));
    const events: ActivityEvent[] = windows.length > 0 ? [{ type: 'quotaMeasured', windows }] : [];
    return id === session.conversationId ? [...events, { type: 'measured', ...told, costUsd }] : events;
  };
}
