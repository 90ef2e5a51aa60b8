import { z } from 'zod';

export const ERRAND_STATUSES = ['queued', 'delivered', 'answered', 'unanswered', 'failed', 'cancelled'] as const;
export type ErrandStatus = (typeof ERRAND_STATUSES)[number];

export const errandSchema = z.object({
  ticket: z.string(),
  from: z.string().nullable().describe("The sender's session; null for the owner"),
  fromName: z.string().nullable(),
  to: z.string().describe("The receiver's session"),
  toName: z.string(),
  text: z.string(),
  status: z.enum(ERRAND_STATUSES),
  answer: z.string().nullable(),
  reason: z.string().nullable().describe('Why it ended without an answer, or what holds it up'),
  private: z.boolean(),
  collected: z.boolean().describe('The sender has taken the result'),
  createdAt: z.number(),
  endedAt: z.number().nullable(),
});
export type Errand = z.output<typeof errandSchema>;
