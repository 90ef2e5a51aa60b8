import { z } from 'zod';

export const scheduledPromptSchema = z.object({
  id: z.string(),
  text: z.string(),
  at: z.number().describe('When it joins the queue'),
  kind: z.enum(['prompt', 'continuation']).describe('Belay itself schedules a continuation, after a usage limit'),
});
export type ScheduledPrompt = z.output<typeof scheduledPromptSchema>;

export const scheduleFacets = {
  scheduled: z.array(scheduledPromptSchema).default([]).describe('Prompts for later, soonest first, each cut short'),
};
