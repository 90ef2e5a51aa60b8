import { z } from 'zod';
import { USAGE_GROUPINGS } from './groupings';

const recorded = z.number().nullable();

/** Null is what was not recorded, and never stands for zero. */
export const usageSchema = z.object({
  freshInput: recorded,
  cacheRead: recorded,
  cacheWrite: recorded,
  output: recorded,
  /** The part of all input that was read from the cache, from 0 to 1. */
  cacheShare: recorded,
  /** Of what could be priced. */
  costUsd: recorded,
  /** Some of the cost comes from a price list, and not from the CLI. */
  estimated: z.boolean(),
  credits: recorded,
  /** Their tokens are counted, and their cost is not. */
  unpricedModels: z.array(z.string()),
  /** The providers that were used and recorded no tokens for it. */
  unrecordedProviders: z.array(z.string()),
});
export type Usage = z.output<typeof usageSchema>;

export const usageRowSchema = z.object({
  key: z.string(),
  ...usageSchema.shape,
  /** Only by conversation, whose id is the key. */
  conversation: z
    .object({
      provider: z.string(),
      /** The id of the profile in which it was last seen, or null for the default account. */
      profile: z.string().nullable(),
      title: z.string().nullable(),
      project: z.string().nullable(),
      /** In code points. */
      instructionsLength: recorded,
    })
    .optional(),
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
  /** Days in order, and anything else by cost. */
  rows: z.array(usageRowSchema),
  skipped: z.array(skippedSchema),
  /** Sentences about a plugin or a price file that failed. */
  problems: z.array(z.string()),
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
  /** False answers from the ledger as it stands. */
  catchUp: z.boolean().default(true),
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
