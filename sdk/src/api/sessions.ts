import { z } from 'zod';
import { TURN_OUTCOMES, WAITING_KINDS } from '../plugin/readiness';
import { activityEventSchema } from '../plugin/schemas';
import { deliverySchema } from './delivery';
import { sessionFacetsSchema } from './facets';
import { meterSchema } from './meter';
import { folderPath, noInput, noOutput, onSession, operation, optionValue, plainText } from './operation';
import { promptText, sessionName } from './operation';
import { PRELUDE_STEPS } from './script-names';
import { SESSION_STATES } from './session-states';
import { terminalSizeSchema } from './terminals';
import { worktreeWishSchema } from './worktree-wish';

export const sessionSchema = z.object({
  id: z.string(),
  name: z.string(),
  nameSource: z.enum(['user', 'provider', 'prompt', 'default']),
  provider: z.string(),
  project: z.string().describe("The project's real path"),
  cwd: z.string(),
  checkout: z.string().nullable().describe('The top of the working tree that `cwd` lies in'),
  folder: z
    .string()
    .nullable()
    .describe('Where a shell is now, following `cd`; otherwise `cwd`. Null when it is hidden'),
  folderHiddenBy: z.string().nullable().describe('A program, such as ssh, inside which the folder is unknown'),
  setup: z.enum(PRELUDE_STEPS).nullable().describe('The step of the script that runs first in this card'),
  link: z.string().nullable().describe("For the card of a run script: the address of its worktree's port"),
  branch: z.string().nullable(),
  pid: z.number().nullable(),
  exitCode: z.number().nullable().describe('128 plus the signal for a process that was killed'),
  conversationId: z.string().nullable(),
  turns: z.number().describe('Finished turns'),
  unread: z.boolean(),
  state: z.enum(SESSION_STATES),
  guess: z.boolean().describe('The state rests on silence alone'),
  waiting: z
    .object({ id: z.string(), kind: z.enum(WAITING_KINDS), message: z.string(), choices: z.array(z.string()) })
    .nullable(),
  lastTurn: z.object({ outcome: z.enum(TURN_OUTCOMES), reason: z.string().nullable(), endedAt: z.number() }).nullable(),
  limit: z
    .object({ resetsAt: z.number().nullable(), continuesItself: z.boolean() })
    .nullable()
    .describe('The usage limit that stopped the last turn, until another starts'),
  meter: meterSchema,
  tool: z.object({ name: z.string(), detail: z.string().nullable() }).nullable(),
  compacting: z.boolean(),
  draft: z.boolean().describe('The prompt box is seen to hold text'),
  queue: z.array(deliverySchema).describe('Prompts that have not started a turn yet, each cut short'),
  filesTouched: z.array(z.string()).describe('The latest files that the agent said it changed, newest last'),
  lastTouchAt: z.number().nullable().describe('When it last said so'),
  sharesConversationWith: z.array(z.string()).describe('Other running sessions that hold the same conversation'),
  preset: z.string().nullable(),
  profile: z.string().nullable().describe("The id of its profile; null for the provider's own account"),
  model: z.string().nullable().describe('As asked for when the session was opened'),
  effort: z.string().nullable(),
  mode: z.string().nullable(),
  skipPermissions: z.boolean().describe('The agent acts without asking'),
  asShell: z.boolean().describe('The card runs a shell in place of its provider'),
  parkedBy: z
    .enum(['user', 'shutdown', 'idle'])
    .nullable()
    .describe(
      "`shutdown` is a quit, a reboot or a dead keeper; `idle` is Belay's own doing, and ends with a click or a prompt",
    ),
  openedBy: z.string().nullable().describe('The session that opened this one'),
  notices: z.array(z.string()).describe('Trouble that did not stop the launch'),
  createdAt: z.number(),
  stateSince: z.number(),
  ...sessionFacetsSchema.shape,
});
export type Session = z.output<typeof sessionSchema>;

export const EVIDENCE_SOURCES = ['process', 'screen', 'status', 'activity', 'silence'] as const;
export type EvidenceSource = (typeof EVIDENCE_SOURCES)[number];

export const explanationSchema = z.object({
  session: sessionSchema,
  decidedBy: z.enum(EVIDENCE_SOURCES),
  sources: z.array(
    z.object({ source: z.enum(EVIDENCE_SOURCES), says: z.string(), at: z.number(), stale: z.boolean() }),
  ),
  evidence: z.array(z.object({ at: z.number(), source: z.string(), text: z.string() })).describe('Oldest first'),
});
export type Explanation = z.output<typeof explanationSchema>;

export const sessionOperations = {
  'sessions.list': operation({
    summary: 'List sessions, oldest first.',
    access: 'session',
    input: z.strictObject({ all: z.boolean().default(false).describe('Include parked sessions') }),
    output: z.array(sessionSchema),
  }),
  'sessions.show': operation({
    summary: 'Describe one session.',
    access: 'session',
    input: onSession,
    output: sessionSchema,
  }),
  'sessions.open': operation({
    summary: 'Start a session in a folder, which becomes a project if it lies in none.',
    access: 'session',
    input: z.strictObject({
      cwd: folderPath,
      provider: z.string().min(1).optional(),
      name: sessionName.optional(),
      preset: z.string().min(1).optional().describe('The name of a `presets.*` setting'),
      profile: z.string().min(1).max(200).optional().describe("A profile's name or id"),
      prompt: promptText.optional(),
      model: optionValue.optional(),
      effort: optionValue.optional(),
      mode: optionValue.optional(),
      skipPermissions: z.boolean().optional(),
      sandbox: z.boolean().optional().describe('Confine it. Left out, the settings decide'),
      worktree: worktreeWishSchema.optional().describe("Run in a new worktree of the folder's repository"),
      args: z.array(plainText).max(1000).optional(),
      size: terminalSizeSchema.optional(),
    }),
    output: sessionSchema,
  }),
  'sessions.until': operation({
    summary: 'Wait until a session is in one of the states.',
    access: 'session',
    input: onSession.extend({
      states: z.array(z.enum(SESSION_STATES)).min(1),
      afterTurn: z.int().min(0).optional().describe('Also wait for more finished turns than this'),
      timeoutSeconds: z.number().min(0).max(3600).default(60),
    }),
    output: z.object({ reached: z.boolean(), session: sessionSchema }),
  }),
  'sessions.explain': operation({
    summary: "Give the evidence behind a session's state.",
    access: 'owner',
    input: onSession,
    output: explanationSchema,
  }),
  'sessions.rename': operation({
    summary: 'Name a session. No title from its provider replaces that name.',
    access: 'session',
    input: onSession.extend({ name: sessionName }),
    output: sessionSchema,
  }),
  'sessions.close': operation({
    summary: "End a session's processes and park it.",
    access: 'session',
    input: onSession,
    output: sessionSchema,
  }),
  'sessions.resume': operation({
    summary: 'Start a parked or exited session again, in its conversation.',
    access: 'owner',
    input: onSession.extend({
      shell: z.boolean().default(false).describe('Run a shell in the card; the conversation stays resumable'),
      fresh: z.boolean().default(false).describe('Start a new conversation in the card'),
      sandbox: z.boolean().optional().describe('Confine it from now on. One that is confined stays so'),
      size: terminalSizeSchema.optional(),
    }),
    output: sessionSchema,
  }),
  'sessions.resumeAll': operation({
    summary: 'Resume every session that a shutdown parked in an open project.',
    access: 'owner',
    input: noInput,
    output: z.object({
      resumed: z.array(sessionSchema),
      failed: z.array(z.object({ session: sessionSchema, message: z.string() })),
    }),
  }),
  'sessions.forget': operation({
    summary: "Remove a parked session's card for good.",
    access: 'owner',
    input: onSession,
    output: noOutput,
  }),
  'sessions.markRead': operation({
    summary: "Record that someone has looked at a session's finished turns.",
    access: 'owner',
    input: onSession.extend({ turns: z.int().min(0).describe('How many had finished; a later one stays unread') }),
    output: noOutput,
  }),
  'sessions.focus': operation({
    summary: 'Show a session in the open windows.',
    access: 'owner',
    input: onSession,
    output: z.object({ windows: z.number() }),
  }),
  'sessions.report': operation({
    summary: "Report the calling session's activity, in Belay's own terms.",
    access: 'session',
    input: z.strictObject({ events: z.array(activityEventSchema).max(100) }),
    output: noOutput,
  }),
};
