import { z } from 'zod';

export const sessionCostSchema = z.object({
  usd: z.number().nullable().describe('Of what could be priced; null when nothing could'),
  estimate: z.boolean().describe('Worked out from a price list, where the CLI gives no figure of its own'),
  unpricedModels: z.array(z.string()),
  credits: z.number().nullable().describe("In the provider's own unit, which is not money"),
});
export type SessionCost = z.output<typeof sessionCostSchema>;

/** The live readings of a session's conversation. What has not been read is null, never zero. */
export const meterSchema = z.object({
  model: z.string().nullable().describe('As the CLI last told it, else as asked for'),
  effort: z.string().nullable(),
  context: z
    .object({ tokens: z.number().nullable(), window: z.number().nullable(), percent: z.number().nullable() })
    .nullable(),
  cost: sessionCostSchema.nullable().describe('Null while no usage is recorded'),
});
export type Meter = z.output<typeof meterSchema>;
