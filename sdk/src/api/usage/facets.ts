import { z } from 'zod';

export const usageFacets = {
  /** Whole minutes in which someone typed in it or its agent worked, less idle gaps. */
  handsOnMinutes: z.int().default(0),
};
