import { z } from 'zod';
import { activityEventSchema, statusMeaningSchema, verdictSchema } from '../plugin/schemas';

/** The format of a plugin's `fixtures/cases.json`. A `file` is named from that folder; `null` expects no answer. */

const name = z.string().optional();
const memory = z.record(z.string(), z.unknown()).optional();

/** Checked against the schema but kept as written, so that a misspelt field fails instead of being dropped. */
const asWritten = <Value>(schema: z.ZodType<Value>) =>
  z.custom<Value>().check((context) => {
    for (const { path, message } of schema.safeParse(context.value).error?.issues ?? [])
      context.issues.push({ code: 'custom', input: context.value, path, message });
  });

const launchCase = z.strictObject({
  name,
  /** Fields of a launch request. The others get plain values; `{dir}` in `args` stands for the session's folder. */
  request: z.looseObject({}),
  args: z.array(z.string()).optional(),
  /** Words that the arguments hold in a row, or nowhere. */
  includes: z.array(z.string()).optional(),
  excludes: z.array(z.string()).optional(),
});

const screenCase = z.strictObject({
  /** Plain text, or the `.json` that `belay screen --frame` prints. */
  file: z.string(),
  /** For plain text: stretches to draw dim, and the cursor's row and column, by default after the last text. */
  dim: z.array(z.string()).optional(),
  cursor: z.tuple([z.int(), z.int()]).optional(),
  /** The fields that matter; others are not compared. */
  expect: asWritten(verdictSchema.nullable()),
});

const reportCase = z.strictObject({
  name,
  event: z.string().optional(),
  /** The payload itself, or a file that holds it, or with `line`, one line of that file counted from 1. */
  payload: z.unknown().optional(),
  file: z.string().optional(),
  line: z.int().min(1).optional(),
  /** Replaces the memory that the report before left. */
  memory,
  conversationId: z.string().optional(),
  inTurn: z.boolean().optional(),
  expect: z.union([z.array(asWritten(activityEventSchema)), z.null(), z.literal('throws')]),
});

export const casesSchema = z.strictObject({
  launches: z.array(launchCase).default([]),
  screens: z.array(screenCase).default([]),
  statuses: z
    .array(z.strictObject({ body: z.string(), expect: asWritten(statusMeaningSchema.nullable()) }))
    .default([]),
  titles: z.array(z.strictObject({ title: z.string(), expect: z.string().nullable() })).default([]),
  reports: z.array(reportCase).default([]),
});

export type Cases = z.output<typeof casesSchema>;
