import { z } from 'zod';

export const raceEntrySchema = z.object({
  id: z.string().describe('Shared by all contenders of the race'),
  title: z.string().describe("The race's name, or the start of its task"),
  contender: z.string().describe("Its provider's or preset's name"),
  workedMs: z.number().describe('Its finished busy spells; waiting for a person does not count'),
  workingSince: z.number().nullable().describe('When the present busy spell began'),
  out: z.boolean().describe('Its worktree has been removed. Resumed in the restored one, it is back in'),
});
export type RaceEntry = z.output<typeof raceEntrySchema>;

export const raceFacets = {
  race: raceEntrySchema.nullable().default(null).describe('Its part in a race: one task, given to several agents'),
};
