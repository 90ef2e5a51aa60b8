import { z } from 'zod';
import { noOutput, onSession, operation, promptText } from '../operation';
import { scheduledPromptSchema } from './facets';

export const scheduleOperations = {
  'schedule.add': operation({
    summary: 'Queue a prompt at a later time.',
    access: 'owner',
    input: onSession.extend({ text: promptText, at: z.int().max(8.64e15).describe('Milliseconds since the epoch') }),
    output: scheduledPromptSchema,
  }),
  'schedule.list': operation({
    summary: "List a session's scheduled prompts, with each one's whole text.",
    access: 'owner',
    input: onSession,
    output: z.array(scheduledPromptSchema),
  }),
  'schedule.cancel': operation({
    summary: 'Drop a scheduled prompt or continuation.',
    access: 'owner',
    input: onSession.extend({ id: z.string().min(1).max(100) }),
    output: noOutput,
  }),
};
