import { z } from 'zod';
import { folderPath, noInput, noOutput, operation, plainText } from '../operation';
import { sessionSchema } from '../sessions';
import { terminalSizeSchema } from '../terminals';
import { MAX_HISTORY_ROWS } from './constants';
import { conversationKeySchema } from './turns';

export const historyRowSchema = z.object({
  conversationId: z.string().nullable().describe('Null for a parked session that has none'),
  provider: z.string(),
  profile: z.string().nullable(),
  title: z.string(),
  titleSource: sessionSchema.shape.nameSource,
  cwd: z.string(),
  project: z.string(),
  snippet: z.string().describe('The words around a match, or the start of the latest answer'),
  match: z
    .object({ turn: z.number(), start: z.number(), end: z.number() })
    .nullable()
    .describe('The turn that the snippet is from, and the match within the snippet'),
  turns: z.number(),
  updatedAt: z.number(),
  session: z.string().nullable().describe('The card that holds it'),
  folderGone: z.boolean(),
  problem: z.string().nullable().describe('Why it cannot be read, or not all of it'),
});
export type HistoryRow = z.output<typeof historyRowSchema>;

export const historyOperations = {
  'history.catchUp': operation({
    summary: "Bring the history up to date with the providers' stores.",
    access: 'owner',
    input: noInput,
    output: z.object({ notices: z.array(z.string()).describe('Stores that could not be read') }),
  }),
  'history.search': operation({
    summary: "List the projects' conversations and parked sessions as far as they are indexed, newest first.",
    access: 'owner',
    input: z.strictObject({
      query: plainText.max(1000).default('').describe('Words that all occur, and "phrases in quotes"'),
      id: plainText.min(1).max(4096).optional().describe("A part of a conversation's id"),
      project: folderPath.optional(),
      limit: z.int().min(1).max(MAX_HISTORY_ROWS).default(50),
    }),
    output: z.object({
      rows: z.array(historyRowSchema),
      more: z.boolean(),
      indexing: z.object({ done: z.number(), total: z.number() }).nullable().describe('In conversations'),
    }),
  }),
  'history.resume': operation({
    summary:
      'Give the card that holds a conversation, resumed if it is parked, or start one in its folder and profile.',
    access: 'owner',
    input: conversationKeySchema.extend({ size: terminalSizeSchema.optional() }),
    output: sessionSchema,
  }),
  'history.forget': operation({
    summary: "Take a conversation and its parked cards out of Belay for good. The provider's files stay.",
    access: 'owner',
    input: conversationKeySchema,
    output: noOutput,
  }),
};
