import { z } from 'zod';
import { commitMessage, inCheckout, inProject, notices } from './checkouts';
import { noOutput, operation, plainText } from './operation';
import { SCRIPT_NAMES } from './script-names';
import { sessionSchema } from './sessions';
import { terminalSizeSchema } from './terminals';
import { worktreeWishSchema } from './worktree-wish';

export const worktreeSchema = z.object({
  branch: z.string().nullable(),
  path: z.string(),
  dirty: z.boolean().nullable().describe('Null when it cannot be read'),
  port: z.number(),
  base: z.string().nullable(),
  merged: z.boolean(),
  missing: z.boolean().describe('Its folder is gone'),
});
export type Worktree = z.output<typeof worktreeSchema>;

export const removedWorktreeSchema = z.object({
  id: z.string(),
  branch: z.string().nullable(),
  path: z.string(),
  removedAt: z.number(),
  work: z.array(z.string()).describe('The work that was saved with it'),
});
export type RemovedWorktree = z.output<typeof removedWorktreeSchema>;

export const scriptSchema = z.object({
  source: z.enum(['repository', 'setting']),
  text: z.string(),
  hash: z.string(),
  approved: z.boolean(),
});
export type Script = z.output<typeof scriptSchema>;

const onWorktree = inProject.extend({ worktree: plainText.min(1).max(4096).describe('A branch or a path') });
const removal = z.object({ removed: removedWorktreeSchema, notices });
const force = z.boolean().default(false);

export const worktreeOperations = {
  'worktrees.list': operation({
    summary: "List a repository's linked worktrees, whoever made them.",
    access: 'session',
    input: inProject,
    output: z.array(worktreeSchema),
  }),
  'worktrees.branches': operation({
    summary: 'List the branches that a worktree can start from, the latest first.',
    access: 'session',
    input: inProject,
    output: z.object({
      bare: z.boolean().describe('The folder has no files checked out'),
      current: z.string().nullable(),
      local: z.array(z.string()),
      remote: z.array(z.string()),
    }),
  }),
  'worktrees.create': operation({
    summary: 'Make a worktree. Its setup script runs in the first session that is opened there.',
    access: 'owner',
    input: inProject.extend(worktreeWishSchema.shape),
    output: z.object({ worktree: worktreeSchema, notices }),
  }),
  'worktrees.progress': operation({
    summary: "Say what is being done to a project's worktrees just now.",
    access: 'session',
    input: inProject,
    output: z.object({ text: z.string().nullable() }),
  }),
  'worktrees.previewRemoval': operation({
    summary: 'Say what stands in the way of removing a worktree.',
    access: 'owner',
    input: onWorktree,
    output: z.object({
      work: z.array(z.string()).describe('What exists nowhere else'),
      running: z.array(z.string()).describe('The names of the sessions that run there'),
    }),
  }),
  'worktrees.remove': operation({
    summary: 'Remove a worktree, restorably. It refuses while a session runs there.',
    access: 'owner',
    input: onWorktree.extend({
      force: force.describe('Also with work that exists nowhere else, or a teardown that cannot run'),
    }),
    output: removal,
  }),
  'worktrees.discard': operation({
    summary: "Park a worktree's sessions and remove it without merging, restorably.",
    access: 'owner',
    input: inCheckout,
    output: removal,
  }),
  'worktrees.cleanUp': operation({
    summary: 'Remove the worktrees that are merged, hold no other work and run no session.',
    access: 'owner',
    input: inProject,
    output: z.object({ removed: z.array(removedWorktreeSchema), notices }),
  }),
  'worktrees.removed': operation({
    summary: 'List the removed worktrees that can be restored, the latest first.',
    access: 'owner',
    input: inProject,
    output: z.array(removedWorktreeSchema),
  }),
  'worktrees.restore': operation({
    summary: 'Bring a removed worktree back, by its branch, path or id.',
    access: 'owner',
    input: onWorktree,
    output: z.object({ worktree: worktreeSchema, notices }),
  }),
  'worktrees.previewLanding': operation({
    summary: 'Say what landing a worktree would do, changing nothing.',
    access: 'owner',
    input: inCheckout.extend({ into: plainText.min(1).max(250).optional() }),
    output: z.object({
      branch: z.string(),
      into: z.string(),
      commits: z.number(),
      uncommitted: z.boolean(),
      message: z.string().describe('What a commit would be called unless told'),
      conflicts: z.array(z.string()),
      overwrites: z.array(z.string()).describe("Files with uncommitted work in the base's checkout"),
      busyHere: z.array(z.string()).describe('The names of the agents in mid-turn in the worktree'),
      busyInBase: z.array(z.string()),
    }),
  }),
  'worktrees.land': operation({
    summary: "Commit a worktree's work, merge it into its base, park its sessions and remove it.",
    access: 'owner',
    input: inCheckout.extend({
      into: plainText.min(1).max(250).optional().describe('A local branch, in place of the base'),
      squash: z.boolean().default(false),
      message: commitMessage.optional(),
      force: force.describe('Also while an agent is in mid-turn there, or with a teardown that cannot run'),
    }),
    output: z.object({ into: z.string(), commit: z.string(), removed: removedWorktreeSchema.nullable(), notices }),
  }),
  'scripts.list': operation({
    summary: "Show a checkout's setup, run and teardown scripts, and suggest those that it lacks.",
    access: 'owner',
    input: inCheckout,
    output: z.record(
      z.enum(SCRIPT_NAMES),
      z.object({ script: scriptSchema.nullable(), suggestion: z.string().nullable() }),
    ),
  }),
  'scripts.approve': operation({
    summary: 'Let a script with exactly this content run in this project.',
    access: 'owner',
    input: inCheckout.extend({ hash: z.string().regex(/^[0-9a-f]{64}$/) }),
    output: noOutput,
  }),
  'scripts.run': operation({
    summary: "Start a checkout's run script in a card of its own, or give the card that runs it.",
    access: 'owner',
    input: inCheckout.extend({ size: terminalSizeSchema.optional() }),
    output: sessionSchema,
  }),
};
