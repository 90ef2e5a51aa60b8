import { z } from 'zod';
import { inCheckout } from '../checkouts';
import { noOutput, operation, plainText, sessionReference } from '../operation';
import { blobId, changedPath, lineNumber } from './changes';

const commentId = z.string().min(1).max(100);
const commentText = plainText.trim().min(1).max(20_000);
const side = z.enum(['before', 'after']).describe('`before` is for lines that were removed');

export const reviewCommentSchema = z.object({
  id: z.string(),
  path: z.string(),
  side,
  first: z.number().describe('Where its lines are now, or where they were if they have changed'),
  last: z.number(),
  quote: z.string().describe('The lines as they were commented on'),
  text: z.string(),
  outdated: z.boolean().describe('Its lines have changed since'),
  sent: z.boolean(),
});
export type ReviewComment = z.output<typeof reviewCommentSchema>;

export const placedCommentSchema = reviewCommentSchema.extend({
  shownAt: z.number().nullable().describe('The line on its side of this diff; null when the diff lacks its file'),
});
export type PlacedComment = z.output<typeof placedCommentSchema>;

export const commentOperations = {
  'review.comments': operation({
    summary: "List a checkout's comments, by file and line.",
    access: 'owner',
    input: inCheckout,
    output: z.array(reviewCommentSchema),
  }),
  'review.comment': operation({
    summary: 'Comment on lines of one version of a file.',
    access: 'owner',
    input: inCheckout.extend({
      file: changedPath,
      side: side.default('after'),
      blob: blobId,
      first: lineNumber,
      last: lineNumber,
      text: commentText,
    }),
    output: z.object({ id: z.string() }),
  }),
  'review.editComment': operation({
    summary: "Change a comment's text. One that was sent can then be sent again.",
    access: 'owner',
    input: inCheckout.extend({ id: commentId, text: commentText }),
    output: noOutput,
  }),
  'review.deleteComments': operation({
    summary: 'Delete comments.',
    access: 'owner',
    input: inCheckout.extend({ ids: z.array(commentId).min(1) }),
    output: noOutput,
  }),
  'review.sendComments': operation({
    summary: "Queue a checkout's unsent comments for a session as one prompt, or paste them there without submitting.",
    access: 'owner',
    input: inCheckout.extend({ to: sessionReference, insert: z.boolean().default(false) }),
    output: z.object({ count: z.number() }),
  }),
};
