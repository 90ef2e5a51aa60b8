import { configEntrySchema, type Integration } from '@belay/sdk';
import { z } from 'zod';
import { READING_DEADLINE_MS, type AskedRung } from '../asked-rung';

export const integration: AskedRung<Integration> = {
  facts: { summary: z.string().min(1).max(500) },
  questions: { entries: { answer: z.array(configEntrySchema), deadlineMs: READING_DEADLINE_MS, required: true } },
};
