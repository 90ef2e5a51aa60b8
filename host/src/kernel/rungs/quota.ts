import { quotaWindowSchema, type QuotaRung } from '@belay/sdk';
import { z } from 'zod';
import type { AskedRung } from '../asked-rung';

/** Time for the CLI to start and then to ask its provider. */
const DEADLINE_MS = 30_000;

const reading = {
  answer: z.union([
    z.object({ windows: z.array(quotaWindowSchema).max(100), plan: z.string().optional() }),
    z.object({ absent: z.string().min(1) }),
    z.object({ throttled: z.literal(true), retryAfterSeconds: z.number().min(0).optional() }),
  ]),
  deadlineMs: DEADLINE_MS,
};

export const quota: AskedRung<QuotaRung> = { questions: { read: reading, readWithToken: reading } };
