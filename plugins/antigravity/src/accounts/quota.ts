import fs from 'node:fs/promises';
import path from 'node:path';
import { parseJson, timeOf, versionAtLeast, type QuotaRung, type Services } from '@belay/sdk';
import { bucketWindow } from '../measure';

/** An earlier version takes `/usage` for a prompt, and spends a turn on it. */
const FREE_SINCE = '1.1.11';
const ARGS = ['-p', '/usage', '--output-format', 'json', '--print-timeout', '20s'];
const ONLY_SESSIONS = 'so only its running sessions tell the quota.';

export function quota(services: Services): QuotaRung {
  const { files, run, z } = services;
  const bucket = z.object({
    id: z.string(),
    remaining_fraction: z.number(),
    reset_time: z.string().nullish(),
    disabled: z.boolean().nullish(),
  });
  const groups = z.array(z.object({ buckets: z.array(z.unknown()).catch([]) }));
  const answerSchema = z.object({
    num_turns: z.number().catch(0),
    command: z
      .object({ data: z.object({ groups }) })
      .optional()
      .catch(undefined),
  });

  return {
    async read({ binary, env, version }) {
      if (version === undefined || !versionAtLeast(version, FREE_SINCE))
        return { absent: `Before ${FREE_SINCE}, asking agy costs a turn, ${ONLY_SESSIONS}` };
      // On disk, so that a restart does not spend another.
      const marker = path.join(services.dataDir, `usage-costs-a-turn-${version}`);
      const costly = { absent: `Asking this version of agy cost a turn, ${ONLY_SESSIONS}` };
      if (await files.exists(marker)) return costly;

      const { stdout, stderr, exitCode } = await run(binary, ARGS, { env, cwd: env.HOME, timeoutMs: 25_000 });
      const answer = parseJson(stdout, answerSchema);
      if (answer?.num_turns) return fs.writeFile(marker, '').then(() => costly);
      if (!answer?.command) {
        if (/authentication required/i.test(stdout + stderr)) return { absent: 'Antigravity is logged out.' };
        if (/\b429\b/.test(stdout + stderr)) return { throttled: true };
        throw new Error(`\`agy -p /usage\` exited with ${exitCode} and gave no figures.`);
      }
      const windows = answer.command.data.groups
        .flatMap(({ buckets }) => buckets.flatMap((each) => bucket.safeParse(each).data ?? []))
        .filter(({ disabled }) => !disabled)
        .map(({ id, remaining_fraction: remaining, reset_time: reset }) => ({
          ...bucketWindow(id),
          usedPercent: Math.max(0, 100 - 100 * remaining),
          resetsAt: timeOf(reset),
        }));
      return { windows };
    },
  };
}
