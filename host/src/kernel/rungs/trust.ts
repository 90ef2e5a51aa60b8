import { launchSchema, type TrustRung } from '@belay/sdk';
import { z } from 'zod';
import { RUN_DEADLINE_MS, type AskedRung } from '../asked-rung';

export const trust: AskedRung<TrustRung> = {
  questions: {
    isTrusted: { answer: z.boolean(), deadlineMs: RUN_DEADLINE_MS, required: true },
    carry: { answer: launchSchema, deadlineMs: RUN_DEADLINE_MS },
  },
};
