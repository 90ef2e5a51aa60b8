import { z } from 'zod';
import { pullSummarySchema } from './pull';

export const branchPullSchema = pullSummarySchema.extend({
  stale: z
    .object({ fetchedAt: z.number(), message: z.string() })
    .nullable()
    .describe('When it was last read, and why not since'),
});
export type BranchPull = z.output<typeof branchPullSchema>;

export const pullFacets = {
  pull: branchPullSchema.nullable().default(null).describe("The pull request of its checkout's branch"),
};
