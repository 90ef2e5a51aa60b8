import { z } from 'zod';

export const conversationFacets = {
  forkedFrom: z
    .object({
      session: z.string(),
      provider: z.string(),
      conversationId: z.string(),
      beforeTurn: z.number().nullable(),
      handOver: z.boolean().describe('It was given the earlier turns as a file, and is not the same conversation'),
    })
    .nullable()
    .default(null),
  family: z
    .object({
      id: z.string(),
      edits: z
        .array(z.object({ turn: z.number(), version: z.string() }))
        .describe("The prompts in which it differs from the family's first conversation, in order"),
    })
    .nullable()
    .default(null)
    .describe('Shared by the sessions that came from one another by editing a prompt'),
};
