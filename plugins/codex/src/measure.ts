import { parseJson, type ActivityEvent, type Services } from '@belay/sdk';
import type { Memory } from './memory';

/** A resumed rollout can be long, and only its latest turn matters. */
const FIRST_LOOK_BYTES = 512 * 1024;

/** Follows the rollout for the model, the context and the plan's windows, as 0.177.3 records them. */
export function measureReader({ files, z }: Services) {
  const window = z
    .object({ used_percent: z.number(), window_minutes: z.number().nullish(), resets_at: z.number().nullish() })
    .nullish();
  const turnContext = z.object({
    type: z.literal('turn_context'),
    payload: z.object({ model: z.string(), effort: z.string().nullish() }),
  });
  const tokenCount = z.object({
    payload: z.object({
      type: z.literal('token_count'),
      info: z
        .object({
          last_token_usage: z.object({ total_tokens: z.number() }),
          model_context_window: z.number().nullish(),
        })
        .nullish(),
      rate_limits: z.object({ primary: window, secondary: window }).nullish(),
    }),
  });

  function eventsIn(line: string): ActivityEvent[] {
    const turn = line.includes('"turn_context"') && parseJson(line, turnContext)?.payload;
    if (turn) return [{ type: 'measured', model: turn.model, effort: turn.effort ?? null }];
    const count = line.includes('"token_count"') && parseJson(line, tokenCount)?.payload;
    if (!count) return [];
    const { info, rate_limits: limits } = count;
    const windows = [limits?.primary ?? [], limits?.secondary ?? []].flat().map((each) => ({
      usedPercent: each.used_percent,
      durationMinutes: each.window_minutes ?? undefined,
      resetsAt: each.resets_at ? each.resets_at * 1000 : undefined,
    }));
    const events: ActivityEvent[] = windows.length > 0 ? [{ type: 'quotaMeasured', windows }] : [];
    if (!info) return events;
    const context = { tokens: info.last_token_usage.total_tokens, window: info.model_context_window ?? undefined };
    return [...events, { type: 'measured', context }];
  }

  return async ({ measured: place }: Memory): Promise<ActivityEvent[]> => {
    if (!place) return [];
    const from = place.offset ?? Math.max(0, ((await files.stat(place.rollout))?.size ?? 0) - FIRST_LOOK_BYTES);
    const read = await files.readLines(place.rollout, from);
    if (!read) return [];
    // What an earlier turn recorded of the plan would pass for a fresh reading.
    const turnStart =
      place.offset === undefined ? read.lines.findLastIndex((line) => line.includes('"task_started"')) : 0;
    place.offset = read.offset;
    return read.lines.slice(Math.max(0, turnStart)).flatMap(eventsIn);
  };
}
