import { messageOf, readPayload, type QuotaRung, type QuotaWindow, type Services } from '@belay/sdk';
import { askAppServer } from '../app-server';

/** Codex makes the request itself, so Belay never sees a token. */
export function quota(services: Services): QuotaRung {
  const { z } = services;
  const window = z
    .object({ usedPercent: z.number(), windowDurationMins: z.number().nullish(), resetsAt: z.number().nullish() })
    .nullish();
  const name = z.string().nullish();
  const limit = z.object({ limitId: name, limitName: name, planType: name, primary: window, secondary: window });
  const answerSchema = z.object({
    rateLimits: limit,
    rateLimitsByLimitId: z.record(z.string(), limit).nullish().catch(null),
  });

  const windowsOf = ({ primary, secondary }: ReturnType<typeof limit.parse>, label?: string): QuotaWindow[] =>
    [primary ?? [], secondary ?? []].flat().map(({ usedPercent, windowDurationMins, resetsAt }) => ({
      label,
      usedPercent,
      durationMinutes: windowDurationMins || undefined,
      resetsAt: resetsAt ? resetsAt * 1000 : undefined,
    }));

  return {
    async read(cli) {
      let answer: unknown;
      try {
        const params = { excludeResetCreditDetails: true };
        answer = await askAppServer(services, cli, { method: 'account/rateLimits/read', params, args: [] });
      } catch (error) {
        if (/\b429\b/.test(messageOf(error))) return { throttled: true };
        if (!messageOf(error).includes('authentication required')) throw error;
        return { absent: 'Codex has a quota only when it is logged in with ChatGPT.' };
      }
      const { rateLimits: main, rateLimitsByLimitId: all } = readPayload('Codex', answerSchema, answer);
      const others = Object.entries(all ?? {}).filter(([id]) => id !== (main.limitId ?? 'codex'));
      return {
        plan: main.planType ?? undefined,
        windows: [...windowsOf(main), ...others.flatMap(([id, each]) => windowsOf(each, each.limitName ?? id))],
      };
    },
  };
}
