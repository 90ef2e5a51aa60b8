import { z } from 'zod';
import type { ActivityEvent } from './activity';
import type { ConfigEntry } from './integration';
import type { QuotaWindow } from './quota';
import { TURN_OUTCOMES, WAITING_KINDS, type StatusMeaning, type Verdict } from './readiness';
import type { ScreenFrame } from './screen';
import { SPAWN_OPTIONS, type Launch } from './spawn';

/** The run-time side of the plugin contract: the kernel checks whatever a plugin returns against these. */

/** Text for one line of a card. Longer text is cut rather than refused, since the state matters more. */
const line = z.string().overwrite((text) => text.slice(0, 500));
const argument = z.string().refine((text) => !text.includes('\0'), 'must not hold a NUL character');
const dialog = { kind: z.enum(WAITING_KINDS), message: line.optional(), choices: z.array(line).optional() };

export const providerIdSchema = z
  .string()
  .regex(/^[a-z][a-z0-9-]{0,39}$/, 'must be lower-case letters, digits and dashes');

export const spawnOptionSchema = z.enum(SPAWN_OPTIONS);

export const spawnChoicesSchema = z.object({
  model: z.array(z.string()).optional(),
  effort: z.array(z.string()).optional(),
  mode: z.array(z.string()).optional(),
});

export const launchSchema: z.ZodType<Launch> = z.object({
  command: argument.min(1).optional(),
  args: z.array(argument),
  env: z.record(z.string(), argument.nullable()).optional(),
  files: z.record(z.string(), z.string()).optional(),
  conversationId: z.string().min(1).optional(),
  typePrompt: z.boolean().optional(),
  skipsPermissions: z.boolean().optional(),
  notices: z.array(line).optional(),
});

export const lacksSchema = z.partialRecord(spawnOptionSchema, z.string().optional());

const configPlace = { file: argument.startsWith('/', 'must be an absolute path'), at: z.array(z.string()).min(1) };

export const configEntrySchema: z.ZodType<ConfigEntry> = z.union(
  [
    z.strictObject({ ...configPlace, set: z.json() }),
    z.strictObject({ ...configPlace, add: z.json() }),
    z.strictObject({ ...configPlace, ensure: z.json() }),
  ],
  'must have an absolute `file`, keys in `at`, and JSON in one of `set`, `add` and `ensure`',
);

const verdicts = [
  z.object({ state: z.literal('starting') }),
  z.object({
    state: z.literal('ready'),
    draft: line.optional(),
    outcome: z.enum(TURN_OUTCOMES).optional(),
    tentative: z.boolean().optional(),
  }),
  z.object({ state: z.literal('busy'), mayLinger: z.boolean().optional(), draft: line.optional() }),
  z.object({ state: z.literal('waiting'), ...dialog }),
] as const;

export const verdictSchema: z.ZodType<Verdict> = z.discriminatedUnion('state', verdicts);

export const statusMeaningSchema: z.ZodType<StatusMeaning> = z
  .discriminatedUnion('state', [...verdicts, z.object({ state: z.literal('clear') })])
  .optional();

const amount = z.number().min(0).optional();

export const measurementSchema = z.object({
  model: line.optional(),
  effort: line.nullish(),
  context: z.object({ tokens: amount, window: amount, percent: amount }).nullish(),
  costUsd: amount,
});

export const quotaWindowSchema = z.object({
  usedPercent: z.number().min(0),
  durationMinutes: z.number().positive().optional(),
  label: z
    .string()
    .overwrite((text) => text.slice(0, 100))
    .optional(),
  resetsAt: z.number().optional(),
}) satisfies z.ZodType<QuotaWindow>;

/** Just over what an errand's answer may hold, so that one that was cut still reads as too long. */
const answer = z.string().overwrite((text) => text.slice(0, 256 * 1024 + 1));

export const activityEventSchema: z.ZodType<ActivityEvent, ActivityEvent> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('starting') }),
  z.object({ type: z.literal('started') }),
  z.object({ type: z.literal('promptSubmitted'), prompt: z.string().optional(), slowToShow: z.boolean().optional() }),
  z.object({ type: z.literal('working'), background: z.boolean().optional() }),
  z.object({ type: z.literal('toolStarted'), tool: line, detail: line.optional(), id: line.optional() }),
  z.object({ type: z.literal('toolEnded'), id: line.optional() }),
  z.object({ type: z.literal('dialogOpened'), background: z.boolean().optional(), ...dialog }),
  z.object({ type: z.literal('dialogClosed') }),
  z.object({ type: z.literal('compactionStarted') }),
  z.object({ type: z.literal('compactionEnded') }),
  z.object({
    type: z.literal('turnEnded'),
    outcome: z.enum(TURN_OUTCOMES),
    reason: line.optional(),
    answer: answer.optional(),
    resetsAt: amount,
    continuesItself: z.boolean().optional(),
  }),
  z.object({ type: z.literal('conversationChanged'), conversationId: z.string().min(1).max(4096) }),
  z.object({ type: z.literal('titleChanged'), title: line }),
  z.object({ type: z.literal('filesTouched'), paths: z.array(z.string().min(1).max(4096)) }),
  measurementSchema.extend({ type: z.literal('measured') }),
  z.object({ type: z.literal('quotaMeasured'), windows: z.array(quotaWindowSchema).max(50) }),
]);

const attribute = z.boolean().optional();

export const screenFrameSchema: z.ZodType<ScreenFrame> = z.object({
  rows: z.array(z.string()),
  columns: z.int(),
  cursor: z.object({ row: z.int(), column: z.int(), visible: z.boolean() }),
  title: z.string(),
  runs: z.array(
    z.object({ row: z.int(), start: z.int(), end: z.int(), dim: attribute, bold: attribute, inverse: attribute }),
  ),
});
