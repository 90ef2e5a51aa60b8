import { z } from 'zod';
import { noOutput, onSession, operation, promptText } from './operation';

/** Why a prompt is still in the queue. `unconfirmed` is the end for one that was typed and started no turn. */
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
    summary: 'Queue a prompt. It is typed once the session is ready, with no draft and no dialog.',
    access: 'owner',
    input: onSession.extend({ text: promptText }),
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
