import { launchSchema, type SandboxRung } from '@belay/sdk';
import { z } from 'zod';
import { READING_DEADLINE_MS, type AskedRung } from '../asked-rung';

const absolute = z.string().startsWith('/', 'must be an absolute path');
const entry = z
  .string()
  .regex(/^[^/]/, 'must be a relative path')
  .refine((name) => !name.split('/').includes('..'), 'must lie inside the shared folder');

const shared = z.object({
  path: absolute,
  readOnly: z.array(entry).optional(),
  private: z.array(entry).optional(),
  defaults: z.record(entry, z.string()).optional(),
});

const needs = z.object({
  shared: z.array(shared).optional(),
  readOnly: z.array(absolute).optional(),
  copies: z.array(absolute).optional(),
  variables: z.array(z.string().min(2)).optional(),
});

export const sandbox: AskedRung<SandboxRung> = {
  questions: {
    needs: { answer: needs, deadlineMs: READING_DEADLINE_MS, required: true },
    adapt: { answer: launchSchema, deadlineMs: READING_DEADLINE_MS },
  },
};
