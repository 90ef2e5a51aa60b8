import { z } from 'zod';
import { commitMessage, inCheckout } from '../checkouts';
import { noOutput, operation } from '../operation';
import { changedPath, drawnFileSchema } from './changes';

export const stagingOperations = {
  'review.stage': operation({
    summary: 'Stage files with the content that a diff listed.',
    access: 'owner',
    input: inCheckout.extend({ files: z.array(drawnFileSchema).min(1) }),
    output: noOutput,
  }),
  'review.unstage': operation({
    summary: 'Unstage files, and leave them as they are in the checkout.',
    access: 'owner',
    input: inCheckout.extend({ paths: z.array(changedPath).min(1) }),
    output: noOutput,
  }),
  'review.commit': operation({
    summary: "Commit what is staged, with the repository's hooks.",
    access: 'owner',
    input: inCheckout.extend({
      message: commitMessage,
      indexKey: z.string().optional().describe('From a diff. Refuse if something else is staged by now'),
    }),
    output: z.object({ commit: z.string() }),
  }),
};
