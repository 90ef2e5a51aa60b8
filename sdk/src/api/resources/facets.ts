import { z } from 'zod';

export const resourceFacets = {
  pinned: z.boolean().default(false).describe('It is listed first, and Belay never parks it unasked'),
};
