import { z } from 'zod';
import { providerIdSchema } from '../../plugin/schemas';
import { onSession, operation, plainText } from '../operation';
import { MAX_TURNS_AT_A_TIME } from './constants';

export const conversationKeySchema = z.strictObject({
  provider: providerIdSchema,
  conversationId: plainText.min(1).max(4096),
});
export type ConversationKey = z.output<typeof conversationKeySchema>;

/** A session's current conversation, or any that a provider has stored. */
const conversationTarget = z.union([
  onSession,
  conversationKeySchema.extend({ profile: z.string().max(200).nullish().describe("A profile's id") }),
]);
export type ConversationTarget = z.output<typeof conversationTarget>;

const stepSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('said'), text: z.string() }),
  z.object({ type: z.literal('followUp'), text: z.string().describe('What the user added while the turn ran') }),
  z.object({ type: z.literal('tool'), name: z.string(), detail: z.string().nullable(), failed: z.boolean() }),
]);
export type TurnStep = z.output<typeof stepSchema>;

export const turnSchema = z.object({
  turn: z.number().describe("Counted from 1 over the conversation's real prompts"),
  prompt: z.string(),
  answer: z.string().nullable().describe('What the agent said after its last tool call'),
  at: z.number().nullable(),
  steps: z.array(stepSchema).describe('What came between the prompt and the answer'),
  stopped: z
    .object({ outcome: z.enum(['interrupted', 'failed', 'limited']), reason: z.string().nullable() })
    .nullable(),
  compacted: z.boolean().describe('The conversation was compacted in or after this turn'),
  files: z.array(z.string()).describe("What changed between the turn's snapshots, or else what its tools wrote"),
  costUsd: z.number().nullable(),
  diff: z
    .object({ session: z.string(), turn: z.number() })
    .nullable()
    .describe("The session's own turn that has this one's snapshots"),
});
export type Turn = z.output<typeof turnSchema>;

const conversationSchema = z.object({
  provider: z.string(),
  profile: z.string().nullable(),
  conversationId: z.string().nullable(),
  title: z.string().nullable(),
  cwd: z.string().nullable(),
  turns: z.number(),
  instructionsLength: z.number().nullable().describe('The size of its saved instructions, in code points'),
  canBranch: z.boolean().describe('Its provider can copy it up to a turn'),
  notices: z.array(z.string()),
});
export type Conversation = z.output<typeof conversationSchema>;

export const turnOperations = {
  'conversations.turns': operation({
    summary: "Catch up with a conversation's transcript, and give some of its turns. No agent is started.",
    access: 'owner',
    input: z.strictObject({
      of: conversationTarget,
      from: z.int().min(1).optional().describe('The first turn to give; by default they are the latest'),
      limit: z.int().min(1).max(MAX_TURNS_AT_A_TIME).default(50),
    }),
    output: z.object({ conversation: conversationSchema, turns: z.array(turnSchema) }),
  }),
  'conversations.exchange': operation({
    summary: "Give the prompt and the answer of one of a session's own turns, as its snapshots count them.",
    access: 'owner',
    input: onSession.extend({ turn: z.int().min(1) }),
    output: z.object({ prompt: z.string().nullable(), answer: z.string().nullable() }),
  }),
  'conversations.export': operation({
    summary: 'Give a whole conversation as Markdown.',
    access: 'owner',
    input: z.strictObject({ of: conversationTarget }),
    output: z.object({ title: z.string(), markdown: z.string() }),
  }),
};
