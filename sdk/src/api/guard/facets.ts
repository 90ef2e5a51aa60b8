import { z } from 'zod';

export const guardFacets = {
  guarded: z.boolean().default(false).describe('Keys that would close or suspend it are dropped'),
};
