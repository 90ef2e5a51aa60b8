import { z } from 'zod';

export const gaugeSchema = z.object({
  label: z.string().nullable().describe('What it limits, where its length does not say enough'),
  durationMinutes: z.number().nullable(),
  usedPercent: z.number().nullable().describe('Null once the window has reset, until it is read again'),
  resetsAt: z.number().nullable(),
  readAt: z.number(),
  ahead: z.boolean().describe('A weekly window is used 15 points beyond the share of it that has passed'),
});
export type Gauge = z.output<typeof gaugeSchema>;

export const quotaSchema = z.object({
  plan: z.string().nullable(),
  windows: z.array(gaugeSchema),
  reason: z.string().nullable().describe('Why there are no windows, or no newer ones'),
  withToken: z.boolean().nullable().describe('Whether the opt-in route is on; null where there is none'),
});
export type Quota = z.output<typeof quotaSchema>;

export const accountEntrySchema = z.object({
  provider: z.string(),
  profile: z.string().nullable().describe("The profile's id; null for the provider's default account"),
  name: z.string(),
  path: z.string().nullable().describe("The profile's folder"),
  whyNoProfiles: z.string().nullable().describe('Why its provider has only this account'),
  login: z
    .object({
      loggedIn: z.boolean().nullable().describe('Null where the CLI cannot tell'),
      email: z.string().nullable(),
      detail: z.string().nullable(),
    })
    .nullable()
    .describe('Null until the CLI has been asked'),
  quota: quotaSchema,
});
export type AccountEntry = z.output<typeof accountEntrySchema>;
