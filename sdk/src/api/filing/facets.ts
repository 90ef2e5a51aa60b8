import { z } from 'zod';

export const filingFacets = {
  filedIn: z.string().nullable().default(null).describe("The id of the sidebar's folder that holds its card"),
  rank: z
    .number()
    .nullable()
    .default(null)
    .describe('Cards are listed by this, lowest first. Until one is moved, its `createdAt` stands in'),
};
