import { z } from 'zod';

/** Fields of a session. Each has a default. */
export const usageFacets = {
  /** Whole minutes in which someone typed in it or its agent worked, less idle gaps. */
  handsOnMinutes: z.int().default(0),
};
