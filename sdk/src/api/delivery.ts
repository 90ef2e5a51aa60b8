import { z } from 'zod';
import { noOutput, onSession, operation, promptText } from './operation';

/** Why a prompt is still in the queue. `unconfirmed` is the end for one that was sent and started no turn. */
export const DELIVERY_REASONS = [
  'stopped',
  'starting',
  'busy',
  'dialog',
  'draft',
  'unreadable',
  'behind',
  'typing',
  'unconfirmed',
] as const;
export type DeliveryReason = (typeof DELIVERY_REASONS)[number];

export const deliverySchema = z.object({
  id: z.string(),
  text: z.string(),
  status: z.enum(['queued', 'sent', 'failed']),
  reason: z.enum(DELIVERY_REASONS),
});
export type Delivery = z.output<typeof deliverySchema>;

const onDelivery = onSession.extend({ id: z.string().min(1).max(100) });

export const deliveryOperations = {
  'delivery.enqueue': operation({
    summary: 'Queue a prompt. It runs as a turn of its own, and never lands on a draft or a dialog.',
    access: 'owner',
    input: onSession.extend({ text: promptText }),
    output: deliverySchema,
  }),
  'delivery.command': operation({
    summary: "Queue one of the agent's own slash commands.",
    access: 'owner',
    input: onSession.extend({
      text: z
        .string()
        .trim()
        .max(4000)
        .regex(/^\/[\p{L}\p{N}]\P{Cc}*$/u, 'must be one line that starts with a slash and a name, such as /compact'),
    }),
    output: deliverySchema,
  }),
  'delivery.list': operation({
    summary: "List a session's queue, with each prompt's whole text.",
    access: 'owner',
    input: onSession,
    output: z.array(deliverySchema),
  }),
  'delivery.cancel': operation({
    summary: 'Take a prompt that waits or has failed out of the queue.',
    access: 'owner',
    input: onDelivery,
    output: noOutput,
  }),
  'delivery.retry': operation({
    summary: 'Queue a failed prompt again.',
    access: 'owner',
    input: onDelivery,
    output: noOutput,
  }),
};
