import path from 'node:path';
import { launchSchema, type ProfileRung } from '@belay/sdk';
import { z } from 'zod';
import { READING_DEADLINE_MS, RUN_DEADLINE_MS, type AskedRung } from '../asked-rung';

/** Time for a CLI to write out a long conversation, and for another to read it in. */
const HAND_OVER_DEADLINE_MS = 120_000;

const names = z.array(z.string().min(1)).optional();
const absolute = z.string().startsWith('/', 'must be an absolute path');
const inside = z
  .string()
  .refine((file) => !path.isAbsolute(file) && !file.split('/').includes('..'), "must lie inside the profile's folder");

const layout = z.object({
  env: z.record(z.string(), z.string()),
  drops: names,
  shares: z.array(z.object({ from: absolute, to: inside, only: names, except: names })).optional(),
  files: z.record(inside, z.string()).optional(),
  loginFiles: z.array(inside).optional(),
});

const identity = z.object({
  loggedIn: z.boolean().nullable(),
  email: z.string().optional(),
  detail: z.string().optional(),
});

export const profile: AskedRung<ProfileRung> = {
  facts: { platforms: names },
  questions: {
    layout: { answer: layout, deadlineMs: READING_DEADLINE_MS, required: true },
    identify: { answer: identity, deadlineMs: RUN_DEADLINE_MS },
    login: {
      answer: z.object({ args: z.array(z.string()), hint: z.string().optional() }),
      deadlineMs: READING_DEADLINE_MS,
      required: true,
    },
    carry: { answer: launchSchema, deadlineMs: RUN_DEADLINE_MS },
    handOver: { answer: z.array(z.object({ from: absolute, to: absolute })), deadlineMs: HAND_OVER_DEADLINE_MS },
  },
};
