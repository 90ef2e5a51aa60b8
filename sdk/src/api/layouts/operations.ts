import { z } from 'zod';
import { noInput, noOutput, operation, sessionName, sessionReference } from '../operation';
import { MAX_PANES, type PaneTree } from './pane-tree';

const share = z.number().min(0.001).max(1000).describe("Its part of what holds it, in proportion to its siblings'");
const pane = z.strictObject({
  kind: z.literal('pane'),
  share,
  session: sessionReference.nullable().describe('Null for an empty pane, which is not stored'),
});

/** Each level holds one pane more than the next, so the number of panes bounds the depth. */
function treeOfDepth(depth: number): z.ZodType<PaneTree, PaneTree> {
  if (depth === 1) return pane;
  const parts = z
    .array(treeOfDepth(depth - 1))
    .min(1)
    .max(MAX_PANES);
  return z.discriminatedUnion('kind', [pane, z.strictObject({ kind: z.enum(['row', 'column']), share, parts })]);
}
const paneTreeSchema = treeOfDepth(MAX_PANES);

const name = sessionName.describe("The layout's name");

export const layoutSchema = z.object({
  name: z.string(),
  panes: paneTreeSchema.describe('Rows and columns of panes, without those whose session was forgotten'),
  sessions: z.array(z.object({ id: z.string(), name: z.string(), project: z.string() })),
  savedAt: z.number(),
});
export type Layout = z.output<typeof layoutSchema>;

export const layoutOperations = {
  'layouts.list': operation({
    summary: 'List the saved layouts, by name.',
    access: 'owner',
    input: noInput,
    output: z.array(layoutSchema),
  }),
  'layouts.save': operation({
    summary: 'Save an arrangement of sessions, of any projects, under a name.',
    access: 'owner',
    input: z.strictObject({
      name,
      panes: paneTreeSchema,
      force: z.boolean().default(false).describe('Replace a layout of that name'),
    }),
    output: layoutSchema,
  }),
  'layouts.open': operation({
    summary: "Give a layout, and reopen its sessions' projects.",
    access: 'owner',
    input: z.strictObject({ name, show: z.boolean().default(false).describe('Also show it in the open windows') }),
    output: z.object({ layout: layoutSchema, windows: z.number().describe('How many windows were told to show it') }),
  }),
  'layouts.rename': operation({
    summary: 'Give a layout another name.',
    access: 'owner',
    input: z.strictObject({ name, to: sessionName.describe('Its new name') }),
    output: layoutSchema,
  }),
  'layouts.remove': operation({
    summary: 'Remove a layout. Its sessions stay as they are.',
    access: 'owner',
    input: z.strictObject({ name }),
    output: noOutput,
  }),
};
