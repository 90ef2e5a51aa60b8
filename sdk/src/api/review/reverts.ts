import { z } from 'zod';
import { inCheckout } from '../checkouts';
import { noOutput, onSession, operation } from '../operation';
import { drawnFileSchema, lineNumber } from './changes';

const lineRanges = z.array(z.tuple([lineNumber, lineNumber])).describe('First and last line of each range');

/** Removed lines by their old numbers, and added lines by their new ones. Unchanged lines in a range do not count. */
export const lineChoiceSchema = z.strictObject({
  removed: lineRanges,
  added: lineRanges,
  ignoreWhitespace: z.boolean().default(false).describe('As the diff was drawn'),
});
export type LineChoice = z.output<typeof lineChoiceSchema>;

export const revertSchema = z.object({
  id: z.string(),
  at: z.number(),
  paths: z.array(z.string()),
  lines: z.number().nullable().describe('How many lines, when it was not whole files'),
  turn: z.number().nullable(),
});
export type Revert = z.output<typeof revertSchema>;

export const revertOperations = {
  'review.revert': operation({
    summary: 'Take back the change to a file, or some of its lines. A file that differs from `after` is refused.',
    access: 'owner',
    input: inCheckout.extend({ file: drawnFileSchema, lines: lineChoiceSchema.optional() }),
    output: revertSchema,
  }),
  'review.revertTurn': operation({
    summary: 'Take back all that changed during a turn. If any of its files has changed since, none is touched.',
    access: 'owner',
    input: onSession.extend({ turn: z.int().min(1) }),
    output: revertSchema,
  }),
  'review.reverts': operation({
    summary: "List a checkout's reverts that can be undone, the latest first.",
    access: 'owner',
    input: inCheckout,
    output: z.array(revertSchema),
  }),
  'review.undoRevert': operation({
    summary: 'Bring back the exact bytes that a revert replaced.',
    access: 'owner',
    input: inCheckout.extend({ id: z.string().min(1).max(100) }),
    output: noOutput,
  }),
};
