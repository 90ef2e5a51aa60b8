import path from 'node:path';
import { parseJson, readPayload, refusalIn, timeOf, type QuotaRung, type Services } from '@belay/sdk';
import { homeOf } from '../home';

/** The route behind `/usage`. It is not documented, and every field of its answer is optional. */
const USAGE_URL = 'https://api.anthropic.com/api/oauth/usage';
const FIVE_HOURS = 5 * 60;
const WEEK = 7 * 24 * 60;

/** No command of 2.1.358 tells the quota, so without the opt-in it comes only from running sessions. */
export function quota({ files, http, z }: Services): QuotaRung {
  const loginSchema = z.object({
    claudeAiOauth: z.object({ accessToken: z.string().regex(/^\S+$/), subscriptionType: z.string().nullish() }),
  });
  const window = z.object({ utilization: z.number(), resets_at: z.string().nullish() }).nullish().catch(null);
  const scoped = z.object({
    kind: z.literal('weekly_scoped'),
    percent: z.number(),
    resets_at: z.string().nullish(),
    scope: z.object({ model: z.object({ display_name: z.string() }) }),
  });
  const usageSchema = z.object({ five_hour: window, seven_day: window, limits: z.array(z.unknown()).catch([]) });

  return {
    async readWithToken(cli) {
      const saved = await files.readText(path.join(homeOf(cli), '.credentials.json'));
      const login = parseJson(saved, loginSchema)?.claudeAiOauth;
      if (!login) return { absent: "This account has no subscription's token in a file, so only its sessions tell." };

      const headers = { authorization: `Bearer ${login.accessToken}`, 'anthropic-beta': 'oauth-2025-04-20' };
      const response = await http.get(USAGE_URL, headers);
      const refusal = refusalIn(response);
      if (refusal) return refusal;

      const usage = readPayload('The usage route', usageSchema, parseJson(response.body, z.unknown()));
      const lasting = (durationMinutes: number, told: typeof usage.five_hour) =>
        told ? [{ durationMinutes, usedPercent: told.utilization, resetsAt: timeOf(told.resets_at) }] : [];
      const ofModels = usage.limits
        .flatMap((limit) => scoped.safeParse(limit).data ?? [])
        .map(({ scope, percent, resets_at }) => ({
          label: scope.model.display_name,
          durationMinutes: WEEK,
          usedPercent: percent,
          resetsAt: timeOf(resets_at),
        }));
      return {
        plan: login.subscriptionType ?? undefined,
        windows: [...lasting(FIVE_HOURS, usage.five_hour), ...lasting(WEEK, usage.seven_day), ...ofModels],
      };
    },
  };
}
