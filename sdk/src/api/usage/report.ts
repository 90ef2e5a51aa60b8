import { z } from 'zod';
import { USAGE_GROUPINGS } from './groupings';

const recorded = z.number().nullable();

/** Null is what was not recorded, and never stands for zero. */
export const usageSchema = z.object({
  freshInput: recorded,
  cacheRead: recorded,
  cacheWrite: recorded,
  output: recorded,
  cacheShare: recorded.describe('The part of all input that was read from the cache, from 0 to 1'),
  costUsd: recorded.describe('Of what could be priced'),
  estimated: z.boolean().describe('Some of the cost comes from a price list, and not from the CLI'),
  credits: recorded,
  unpricedModels: z.array(z.string()).describe('Their tokens are counted, and their cost is not'),
  unrecordedProviders: z.array(z.string()).describe('The providers that were used and recorded no tokens for it'),
});
export type Usage = z.output<typeof usageSchema>;

export const usageRowSchema = z.object({
  key: z.string(),
  ...usageSchema.shape,
  conversation: z
    .object({
      provider: z.string(),
      profile: z
        .string()
        .nullable()
        .describe('The id of the profile in which it was last seen, or null for the default account'),
      title: z.string().nullable(),
      project: z.string().nullable(),
      instructionsLength: recorded.describe('In code points'),
    })
    .optional()
    .describe('Only by conversation, whose id is the key'),
});
export type UsageRow = z.output<typeof usageRowSchema>;

/** What was left out of one file: so many lines of each kind, or with `error` all that follows. */
const skippedSchema = z.object({
  path: z.string(),
  corrupt: z.int(),
  tooLong: z.int(),
  torn: z.int(),
  unknown: z.int(),
  error: z.string().optional(),
});
export type SkippedUsage = z.output<typeof skippedSchema>;

export const usageReportSchema = z.object({
  totals: usageSchema,
  rows: z.array(usageRowSchema).describe('Days in order, and anything else by cost'),
  skipped: z.array(skippedSchema),
  problems: z.array(z.string()).describe('Sentences about a plugin or a price file that failed'),
});
export type UsageReport = z.output<typeof usageReportSchema>;

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en-US', { timeZone }));
  } catch {
    return false;
  }
}

const day = z.iso.date('must be a day such as 2026-12-24');

/** Both days are included. The time zone is the host's unless given. */
export const periodSchema = z.strictObject({
  since: day.optional(),
  until: day.optional(),
  timeZone: z.string().max(100).refine(isTimeZone, 'must be a time zone such as Europe/Berlin').optional(),
});
export type UsagePeriod = z.output<typeof periodSchema>;

export const usageQuerySchema = periodSchema.extend({
  by: z.enum(USAGE_GROUPINGS).default('day'),
  catchUp: z.boolean().default(true).describe('False answers from the ledger as it stands'),
});
export type UsageQuery = z.output<typeof usageQuerySchema>;

export const handsOnSchema = z.object({
  session: z.string(),
  name: z.string(),
  provider: z.string(),
  project: z.string(),
  seconds: z.number(),
});
export type HandsOnTime = z.output<typeof handsOnSchema>;
