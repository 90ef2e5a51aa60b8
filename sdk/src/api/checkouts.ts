import { z } from 'zod';
import { folderPath, noInput, noOutput, onSession, operation, plainText, sessionReference } from './operation';

export const checkoutStatusSchema = z.object({
  head: z.string().nullable().describe('Null before the first commit'),
  changedFiles: z.number().describe('Uncommitted, untracked ones included'),
  added: z.number(),
  removed: z.number(),
  partial: z.boolean().describe('There were too many or too large untracked files to count every line'),
  compared: z
    .object({ to: z.string(), ahead: z.number(), behind: z.number() })
    .nullable()
    .describe("Against a worktree's base, or else the branch's upstream"),
  unpushed: z.number().nullable().describe("Commits that the branch's upstream lacks; null without one"),
  inProgress: z.enum(['merge', 'rebase', 'cherry-pick', 'revert', 'bisect']).nullable(),
  merged: z.boolean().describe('The worktree has commits of its own, and its base now holds all of their changes'),
});
export type CheckoutStatus = z.output<typeof checkoutStatusSchema>;

/** A working tree of a project's repository: the main one, or a linked worktree. */
export const checkoutSchema = z.object({
  path: z.string(),
  project: z.string(),
  linked: z.boolean(),
  branch: z.string().nullable(),
  base: z.string().nullable().describe('The branch that a worktree lands on'),
  port: z.number().nullable(),
  status: checkoutStatusSchema.nullable().describe('Null until it has been read, and when it cannot be'),
  problem: z.string().nullable().describe('Why it cannot be read'),
});
export type Checkout = z.output<typeof checkoutSchema>;

/** What an action did besides its result, for the user to read. */
export const notices = z.array(z.string());

export const commitMessage = plainText.trim().min(1).max(20_000);

export const inProject = z.strictObject({ project: folderPath.describe('Any folder of the repository') });

/** A checkout, by any folder in it or by a session that runs there. */
export const inCheckout = z.strictObject({ path: folderPath.optional(), session: sessionReference.optional() });

export const turnSnapshotSchema = z.object({
  turn: z.number().describe("Counted from 1 over the session's finished turns"),
  conversationId: z.string().nullable(),
  start: z.string().nullable().describe('A commit that holds the checkout as it was; null when lost'),
  end: z.string().nullable(),
  lost: z.string().nullable().describe('Why a boundary is missing'),
});
export type TurnSnapshot = z.output<typeof turnSnapshotSchema>;

export const checkoutOperations = {
  'checkouts.refresh': operation({
    summary: "Read every open project's checkouts again, as a window does when it gets the focus.",
    access: 'owner',
    input: noInput,
    output: noOutput,
  }),
  'checkouts.commit': operation({
    summary: "Commit all of a checkout's changes, with the repository's hooks.",
    access: 'owner',
    input: inCheckout.extend({ message: commitMessage }),
    output: z.object({ commit: z.string() }),
  }),
  'checkouts.push': operation({
    summary: "Push a checkout's branch, setting its upstream the first time.",
    access: 'owner',
    input: inCheckout,
    output: z.object({ upstream: z.string() }),
  }),
  'checkouts.update': operation({
    summary: "Merge a worktree's base, or else the branch's upstream, into it. A conflict changes nothing.",
    access: 'owner',
    input: inCheckout,
    output: z.object({ from: z.string(), commits: z.number(), notices }),
  }),
  'checkouts.handOverConflict': operation({
    summary: "Queue a prompt that asks a session to resolve its checkout's conflict with the base.",
    access: 'owner',
    input: onSession,
    output: z.object({ files: z.array(z.string()) }),
  }),
  'snapshots.list': operation({
    summary: "List the snapshots of a session's finished turns.",
    access: 'owner',
    input: onSession,
    output: z.array(turnSnapshotSchema),
  }),
};
