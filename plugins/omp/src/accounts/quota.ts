import { parseJson, type QuotaRung, type QuotaWindow, type Services } from '@belay/sdk';

/** One omp account can hold logins to several providers, and `omp usage` asks each of them (18.2.3). */
export function quota({ run, z }: Services): QuotaRung {
  const figure = z.number().optional();
  const limitSchema = z.object({
    label: z.string(),
    window: z.object({ durationMs: figure, resetsAt: figure }).optional(),
    amount: z.object({
      usedFraction: figure,
      remainingFraction: figure,
      used: figure,
      limit: figure,
      unit: z.string().optional(),
    }),
  });
  const usageSchema = z.object({
    reports: z.array(
      z.object({
        provider: z.string(),
        limits: z.array(z.unknown()),
        metadata: z.object({ email: z.string().optional() }).catch({}),
      }),
    ),
    accountsWithoutUsage: z.array(z.object({ provider: z.string() })).catch([]),
  });

  function percentOf({ amount }: ReturnType<typeof limitSchema.parse>): number | undefined {
    const { usedFraction, remainingFraction, used, limit, unit } = amount;
    if (usedFraction !== undefined) return 100 * usedFraction;
    if (used !== undefined && limit) return (100 * used) / limit;
    if (used !== undefined && unit === 'percent') return used;
    return remainingFraction === undefined ? undefined : 100 - 100 * remainingFraction;
  }

  function windowIn(told: unknown, whose: string | undefined): QuotaWindow[] {
    const limit = limitSchema.safeParse(told).data;
    const percent = limit && percentOf(limit);
    if (!limit || percent === undefined) return [];
    const { durationMs, resetsAt } = limit.window ?? {};
    const label = whose ? `${limit.label} (${whose})` : limit.label;
    return [
      {
        label,
        usedPercent: Math.max(0, percent),
        durationMinutes: durationMs ? durationMs / 60_000 : undefined,
        resetsAt,
      },
    ];
  }

  return {
    async read({ binary, env }) {
      const { stdout, exitCode } = await run(binary, ['usage', '--json'], { env, cwd: env.HOME, timeoutMs: 25_000 });
      const usage = parseJson(stdout, usageSchema);
      if (!usage) throw new Error(`\`omp usage\` exited with ${exitCode} and gave no report.`);
      const { reports, accountsWithoutUsage: silent } = usage;
      if (reports.length === 0 && silent.length > 0)
        throw new Error(`omp got no figures from ${[...new Set(silent.map(({ provider }) => provider))].join(', ')}.`);
      if (reports.length === 0) return { absent: 'omp is logged in to no provider that reports a quota.' };
      const windows = reports.flatMap(({ provider, limits, metadata }) => {
        const whose = reports.length > 1 ? [provider, metadata.email].filter(Boolean).join(', ') : undefined;
        return limits.flatMap((limit) => windowIn(limit, whose));
      });
      return { windows };
    },
  };
}
