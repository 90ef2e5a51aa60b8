import { z } from 'zod';
import { providerIdSchema } from '../../plugin/schemas';
import { onSession, operation, promptText, sessionName } from '../operation';
import { sessionSchema } from '../sessions';
import { terminalSizeSchema } from '../terminals';
import { worktreeWishSchema } from '../worktree-wish';

const forkWorktreeSchema = worktreeWishSchema.pick({ branch: true }).extend({
  files: z
    .enum(['committed', 'uncommitted', 'beforeTurn'])
    .optional()
    .describe('`uncommitted` carries the work in progress. The default is `beforeTurn` with a turn, else `committed`'),
});
export type ForkWorktree = z.output<typeof forkWorktreeSchema>;

export const forkOperations = {
  'sessions.fork': operation({
    summary: "Start a new session with a copy of another's conversation, or of its part before a turn.",
    access: 'owner',
    input: onSession.extend({
      name: sessionName.optional(),
      prompt: promptText.optional().describe("With `beforeTurn`, a new version of that turn's prompt"),
      beforeTurn: z.int().optional(),
      worktree: forkWorktreeSchema.optional(),
      provider: providerIdSchema.optional().describe('Hand the conversation over, unless this one can copy it'),
      size: terminalSizeSchema.optional(),
    }),
    output: sessionSchema,
  }),
};
