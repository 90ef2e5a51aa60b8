import path from 'node:path';
import type { UsageRung } from '@belay/sdk';
import { z } from 'zod';
import { RUN_DEADLINE_MS, type AskedRung } from '../asked-rung';

/** Far above any one response, and low enough that no sum loses its last digit. */
const count = z.int().min(0).max(1e12).optional();
const amount = z.number().min(0).max(1e9);
const time = z.number().min(0).max(Date.UTC(9999, 0));
const id = z.string().min(1);
const text = z.string().optional();

const source = z.object({
  path: z.string().refine((file) => path.isAbsolute(file), 'must be absolute'),
  markers: z.array(id).optional(),
  conversationId: id.optional(),
  cwd: text,
  shared: z.boolean().optional(),
});

const response = z.object({
  id,
  conversationId: id,
  at: time,
  model: text,
  vendor: text,
  freshInput: count,
  cacheRead: count,
  cacheWrite: count,
  cacheWrite1h: count,
  output: count,
  costUsd: amount.optional(),
  credits: amount.optional(),
  inherited: z.boolean().optional(),
});
const conversation = z.object({
  id,
  cwd: text,
  title: text,
  instructionsLength: count,
  forkOf: text,
  usedAt: time.optional(),
});
const total = z.object({ conversationId: id, at: time, costUsd: amount, model: text, tokens: count });

const unknown = z.int().min(0).default(0);
const more = z.boolean().optional();

/** Compiled, since a first scan checks responses by the hundred thousand. */
const soundReading = z.compile(
  z.object({
    responses: z.array(response).default([]),
    conversations: z.array(conversation).default([]),
    totals: z.array(total).default([]),
    unknown,
    more,
  }),
);

const listOf = <Entry>(entry: z.ZodType<Entry>) => z.array(entry.nullable().catch(null)).default([]);
const isValid = <Entry>(entry: Entry | null) => entry !== null;

/** An impossible figure comes from the CLI's file, and must not hold up what follows it there. */
const mendedReading = z
  .object({ responses: listOf(response), conversations: listOf(conversation), totals: listOf(total), unknown, more })
  .transform(({ responses, conversations, totals, unknown, more }) => ({
    responses: responses.filter(isValid),
    conversations: conversations.filter(isValid),
    totals: totals.filter(isValid),
    unknown: unknown + [...responses, ...conversations, ...totals].filter((entry) => entry === null).length,
    more,
  }));

const reading = z.union([soundReading, mendedReading]);

export const usage: AskedRung<UsageRung> = {
  facts: {
    skimming: z.object({ markersWithin: z.int().min(1).optional(), fields: z.array(id).optional() }).optional(),
  },
  questions: {
    sources: { answer: z.array(source), deadlineMs: 3 * RUN_DEADLINE_MS, required: true },
    read: { answer: reading, deadlineMs: 3 * RUN_DEADLINE_MS, required: true },
  },
};
