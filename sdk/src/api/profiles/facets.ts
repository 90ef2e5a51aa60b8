import { z } from 'zod';

/** Fields of a session. Each has a default. */
export const profileFacets = {
  login: z
    .object({ provider: z.string(), profile: z.string().nullable() })
    .nullable()
    .default(null)
    .describe('The account that this card logs in'),
};
