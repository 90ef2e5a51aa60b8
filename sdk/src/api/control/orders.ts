import { z } from 'zod';
import type { Order } from '../../plugin/control';
import { MAX_PROMPT_LENGTH, noInput, noOutput, operation } from '../operation';

/** What a module inside a CLI calls, with its session's token. */

const token = z.string().min(1).max(100);

const orderResultSchema = z.object({
  outcome: z
    .enum(['done', 'later', 'refused', 'unknown'])
    .describe('`later` and `refused` promise that nothing was done; `later` says that the CLI is busy'),
  text: z
    .string()
    .overwrite((text) => text.slice(0, MAX_PROMPT_LENGTH))
    .default('')
    .describe('The answer, or the reason'),
});
export type OrderResult = z.output<typeof orderResultSchema>;

export const orderOperations = {
  'control.poll': operation({
    summary: 'Wait up to 20 seconds for new orders, or for the errand line to change.',
    access: 'session',
    input: z.strictObject({
      listener: token.describe('Drawn at random each time the module is loaded'),
      taken: z.array(token).max(1000).describe('The ids of the latest orders that it has received'),
      line: z.string().default('').describe('The errand line that it shows'),
    }),
    output: z.object({ orders: z.array(z.object({ id: token, order: z.custom<Order>() })), line: z.string() }),
  }),
  'control.settle': operation({
    summary: 'Say what became of an order.',
    access: 'session',
    input: z.strictObject({ id: token, ...orderResultSchema.shape }),
    output: noOutput,
  }),
  'control.settings': operation({
    summary: "Read the settings that the calling session's module acts on.",
    access: 'session',
    input: noInput,
    output: z.object({ subAgentsAsCards: z.boolean() }),
  }),
};
