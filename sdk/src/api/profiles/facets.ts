import { z } from 'zod';

export const profileFacets = {
  login: z
    .object({ provider: z.string(), profile: z.string().nullable() })
    .nullable()
    .default(null)
    .describe('The account that this card logs in'),
};
