import { z } from 'zod';

export const notificationFacets = {
  muted: z.boolean().default(false).describe('It raises no notifications'),
};
