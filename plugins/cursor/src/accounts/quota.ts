import path from 'node:path';
import { parseJson, readPayload, refusalIn, timeOf, xdgFolder, type QuotaRung, type Services } from '@belay/sdk';

/** The route behind Cursor's dashboard. It is not documented. */
const ORIGIN = 'https://cursor.com';

export function quota({ files, http, z }: Services): QuotaRung {
  const loginSchema = z.object({ accessToken: z.string().regex(/^[\w.-]+$/) });
  const figure = z.number().nullish();
  const allowance = z
    .object({ used: figure, limit: figure, totalPercentUsed: figure, autoPercentUsed: figure, apiPercentUsed: figure })
    .nullish()
    .catch(null);
  const summarySchema = z.object({
    billingCycleEnd: z.string().nullish(),
    membershipType: z.string().nullish(),
    isUnlimited: z.boolean().nullish(),
    individualUsage: z.object({ plan: allowance, overall: allowance }).nullish(),
  });

  /** The site's cookie names the user, who is the token's subject. */
  function cookieFor(token: string): string | undefined {
    const claims = Buffer.from(token.split('.')[1] ?? '', 'base64url').toString();
    const user = parseJson(claims, z.object({ sub: z.string() }))?.sub;
    return user && `WorkosCursorSessionToken=${encodeURIComponent(`${user}::${token}`)}`;
  }

  return {
    async readWithToken({ env }) {
      const saved = await files.readText(path.join(xdgFolder(env, 'CONFIG'), 'cursor/auth.json'));
      const cookie = cookieFor(parseJson(saved, loginSchema)?.accessToken ?? '');
      if (!cookie) return { absent: 'This account has no token in a file, and Belay reads none from a keyring.' };

      const response = await http.get(`${ORIGIN}/api/usage-summary`, {
        cookie,
        origin: ORIGIN,
        referer: `${ORIGIN}/dashboard`,
      });
      const refusal = refusalIn(response);
      if (refusal) return refusal;

      const summary = readPayload('The usage route', summarySchema, parseJson(response.body, z.unknown()));
      if (summary.isUnlimited) return { absent: 'This plan has no limit.' };
      const own = summary.individualUsage?.plan ?? summary.individualUsage?.overall;
      const spent = typeof own?.used === 'number' && own.limit ? (100 * own.used) / own.limit : undefined;
      const percents = { Total: own?.totalPercentUsed ?? spent, Auto: own?.autoPercentUsed, API: own?.apiPercentUsed };
      const resetsAt = timeOf(summary.billingCycleEnd);
      return {
        plan: summary.membershipType ?? undefined,
        windows: Object.entries(percents).flatMap(([label, usedPercent]) =>
          typeof usedPercent === 'number' ? { label, usedPercent, resetsAt } : [],
        ),
      };
    },
  };
}
