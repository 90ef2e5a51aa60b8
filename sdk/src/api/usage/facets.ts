import { z } from 'zod';

export const usageFacets = {
  handsOnMinutes: z
    .int()
    .default(0)
    .describe('Whole minutes in which someone typed in it or its agent worked, less idle gaps'),
};
