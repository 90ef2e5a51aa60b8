import { z } from 'zod';
import { inCheckout } from '../checkouts';
import { onSession, operation } from '../operation';

export const conflictSchema = z.object({
  with: z.enum(['base', 'checkout']),
  name: z.string().describe("The base, or the other checkout's branch or folder"),
  path: z.string().nullable().describe('Of the other checkout'),
  files: z.array(z.string()),
});
export type Conflict = z.output<typeof conflictSchema>;

export const forecastSchema = z.object({
  conflicts: z.array(conflictSchema),
  problem: z.string().nullable().describe('Why the forecast is incomplete'),
});
export type Forecast = z.output<typeof forecastSchema>;

export const forecastOperations = {
  'forecast.show': operation({
    summary:
      "Say where a checkout's work, uncommitted edits included, would conflict with its base or another checkout.",
    access: 'owner',
    input: inCheckout.extend({ fresh: z.boolean().default(true).describe('False gives the last forecast at once') }),
    output: forecastSchema,
  }),
  'forecast.tell': operation({
    summary: "Queue a prompt that tells a session of its checkout's conflicts.",
    access: 'owner',
    input: onSession,
    output: forecastSchema,
  }),
};
