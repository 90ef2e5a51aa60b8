import { z } from 'zod';
import { plainText } from './operation';

/** What can be asked of a new worktree, alone or with a session in it. */
export const worktreeWishSchema = z.strictObject({
  branch: plainText
    .min(1)
    .max(250)
    .optional()
    .describe('Made from the task when left out. One that exists is checked out as it stands'),
  base: plainText.min(1).max(250).optional().describe("A local or remote branch; by default the source checkout's"),
  carry: z.boolean().optional().describe("Copy the source checkout's uncommitted and untracked work"),
});
export type WorktreeWish = z.output<typeof worktreeWishSchema>;
