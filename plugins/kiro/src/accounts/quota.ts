import { parseJson, timeOf, type QuotaRung, type Services } from '@belay/sdk';

const CALL_ID = 2;
const MESSAGES = [
  { jsonrpc: '2.0', id: 1, method: 'initialize', params: { protocolVersion: 1, clientCapabilities: {} } },
  { jsonrpc: '2.0', id: CALL_ID, method: '_kiro/account/getUsage', params: {} },
];

/** Kiro's ACP server asks for the figures itself, and spends no credit on that. */
export function quota({ run, z }: Services): QuotaRung {
  const breakdown = z.object({
    resourceType: z.string(),
    used: z.number(),
    limit: z.number().positive(),
    hasLimit: z.literal(true).optional(),
  });
  const usage = z.object({
    planName: z.string().nullish(),
    billingCycleReset: z.string().nullish(),
    usageBreakdowns: z.array(z.unknown()).catch([]),
  });
  const replySchema = z.object({
    id: z.literal(CALL_ID),
    // A request of the server's own may have the same id.
    method: z.undefined().optional(),
    result: z.object({ success: z.boolean(), message: z.string().nullish(), data: usage.nullish() }).optional(),
    error: z.object({ message: z.string() }).optional(),
  });
  const replyIn = (stdout: string) =>
    stdout
      .split('\n')
      .map((line) => parseJson(line, replySchema))
      .find(Boolean);

  return {
    async read({ binary, env }) {
      const { stdout, exitCode } = await run(binary, ['acp', '--agent-engine=v3', '--auth-method=cli'], {
        ...{ env, cwd: env.HOME, timeoutMs: 25_000 },
        input: MESSAGES.map((message) => `${JSON.stringify(message)}\n`).join(''),
        holdInputUntil: (output) => replyIn(output) !== undefined,
      });
      const { result, error } = replyIn(stdout) ?? {};
      if (!result?.success && /\b429\b/.test(error?.message ?? result?.message ?? '')) return { throttled: true };
      if (!result) throw new Error(error?.message ?? `\`kiro-cli acp\` exited with ${exitCode} before it answered.`);
      if (!result.success) return { absent: result.message || 'Kiro is logged out.' };
      if (!result.data) return { absent: 'An administrator manages this plan, and Kiro tells no figures.' };

      const { planName, billingCycleReset, usageBreakdowns } = result.data;
      const windows = usageBreakdowns
        .flatMap((each) => breakdown.safeParse(each).data ?? [])
        .map(({ resourceType, used, limit }) => ({
          label: resourceType === 'CREDIT' ? 'Credits' : resourceType,
          // Its own percentage is rounded.
          usedPercent: (100 * used) / limit,
          resetsAt: timeOf(billingCycleReset),
        }));
      return { plan: planName ?? undefined, windows };
    },
  };
}
