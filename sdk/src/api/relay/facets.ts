import { z } from 'zod';

export const relayFacets = {
  errandLine: z.string().nullable().default(null).describe('What it owes, awaits and shares, in one line'),
  sharedFiles: z
    .array(z.object({ path: z.string(), session: z.string() }))
    .default([])
    .describe('Files that another session in its checkout has also touched of late'),
};
