import { z } from 'zod';
import { inCheckout } from '../checkouts';
import { operation } from '../operation';
import { drawnFileSchema, fileChangeSchema, fileDiffSchema, fileVersionSchema } from './changes';
import { placedCommentSchema } from './comments';

export const diffScopeSchema = z.union([
  z.enum(['uncommitted', 'branch', 'unreviewed']),
  z.strictObject({ turn: z.union([z.int().min(1), z.literal('last')]) }),
]);
export type DiffScope = z.output<typeof diffScopeSchema>;

export const reviewFileSchema = fileChangeSchema.extend({
  generated: z.boolean(),
  reviewed: z.boolean().describe('This very content is marked'),
  staged: z.enum(['no', 'partly', 'wholly']).nullable().describe('Null outside the uncommitted scope'),
});
export type ReviewFile = z.output<typeof reviewFileSchema>;

export const scopedDiffSchema = z.object({
  // Compiled when it is first needed, since the host checks thousands between two keystrokes.
  files: z.array(z.lazy(() => z.compile(reviewFileSchema))),
  omitted: z.number().describe('Files past the limit'),
  base: z.string().nullable().describe('What the branch is compared with'),
  turn: z.number().nullable(),
  staged: z.array(z.string()).describe('In the uncommitted scope, the paths that a commit would hold'),
  indexKey: z.string().optional().describe('In the uncommitted scope, stands for exactly what is staged'),
  comments: z.array(placedCommentSchema).describe("All of the checkout's comments"),
  notices: z.array(z.string()),
});
export type ScopedDiff = z.output<typeof scopedDiffSchema>;

export const diffOperations = {
  'review.diff': operation({
    summary: 'List the files that changed in one scope of a checkout. A turn needs a session.',
    access: 'owner',
    input: inCheckout.extend({
      scope: diffScopeSchema.default('uncommitted'),
      limit: z.int().min(1).optional(),
      watch: z.boolean().default(false).describe("Outdate the checkout's topic when a file next changes"),
    }),
    output: scopedDiffSchema,
  }),
  'review.file': operation({
    summary: 'Compare two versions of a file, as a diff listed them.',
    access: 'owner',
    input: inCheckout.extend({
      file: z.object({ path: z.string(), before: fileVersionSchema, after: fileVersionSchema }),
      ignoreWhitespace: z.boolean().default(false),
    }),
    output: fileDiffSchema,
  }),
  'review.unreviewed': operation({
    summary: "Count a checkout's unreviewed files, and their added and removed lines together.",
    access: 'owner',
    input: inCheckout,
    output: z.object({ files: z.number(), lines: z.number() }),
  }),
  'review.mark': operation({
    summary: 'Remember the content of files as reviewed, or forget that.',
    access: 'owner',
    input: inCheckout.extend({ files: z.array(drawnFileSchema).min(1), reviewed: z.boolean().default(true) }),
    output: z.object({
      unshown: z.array(z.string()).describe('Files whose mark also covers earlier changes, which their diff left out'),
    }),
  }),
};
