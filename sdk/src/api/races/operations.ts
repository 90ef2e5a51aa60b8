import { z } from 'zod';
import { notices } from '../checkouts';
import { noInput, onSession, operation, promptText } from '../operation';
import { sessionOperations, sessionSchema } from '../sessions';
import { worktreeWishSchema } from '../worktree-wish';
import { removedWorktreeSchema } from '../worktrees';
import { MAX_CONTENDERS } from './rules';

const opening = sessionOperations['sessions.open'].input;

const contenderSchema = opening
  .omit({ cwd: true, name: true, prompt: true, worktree: true, size: true })
  .refine(({ provider, preset }) => (provider ?? preset) !== undefined, 'must name a provider or a preset');

export const raceSchema = z.object({
  id: z.string(),
  title: z.string(),
  sessions: z.array(sessionSchema).describe('Its contenders, those that are out included'),
});
export type Race = z.output<typeof raceSchema>;

export const standingSchema = z.object({
  session: sessionSchema.describe('Its cost is in `meter`'),
  seconds: z.number().describe('How long it has worked'),
  diff: z
    .object({ files: z.number(), added: z.number(), removed: z.number() })
    .nullable()
    .describe('Since it left its base, uncommitted work included; null once it is out, or when it cannot be read'),
});
export type Standing = z.output<typeof standingSchema>;

export const raceOperations = {
  'races.start': operation({
    summary: 'Give one task to several agents, each in a new worktree. If one cannot start, none is left running.',
    access: 'owner',
    input: opening.pick({ cwd: true, name: true, size: true }).extend({
      prompt: promptText,
      contenders: z.array(contenderSchema).min(2).max(MAX_CONTENDERS),
      ...worktreeWishSchema.omit({ branch: true }).shape,
    }),
    output: raceSchema,
  }),
  'races.list': operation({
    summary: 'List the races that still have two contenders or more, oldest first.',
    access: 'owner',
    input: noInput,
    output: z.array(raceSchema),
  }),
  'races.compare': operation({
    summary: "Give the diff size, cost and time of each contender in a session's race.",
    access: 'owner',
    input: onSession,
    output: z.object({ standings: z.array(standingSchema), notices }),
  }),
  'races.keep': operation({
    summary: "Keep one contender. The others' sessions are parked and their worktrees discarded, restorably.",
    access: 'owner',
    input: onSession,
    output: z.object({ kept: sessionSchema, removed: z.array(removedWorktreeSchema), notices }),
  }),
};
