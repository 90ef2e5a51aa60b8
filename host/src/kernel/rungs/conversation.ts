import type { ConversationRung } from '@belay/sdk';
import { z } from 'zod';
import { RUN_DEADLINE_MS, type AskedRung } from '../asked-rung';

/** Enough to copy a long conversation on a slow disk, and less than the time after which the worker counts as hung. */
const LONG_DEADLINE_MS = 100_000;

const text = z.string();
const maybeText = text.optional();
const state = z.unknown().optional();

const entry = z.discriminatedUnion('type', [
  z.object({ type: z.literal('prompt'), text, at: z.number().optional(), place: maybeText }),
  z.object({ type: z.literal('followUp'), text }),
  z.object({ type: z.literal('said'), text }),
  z.object({ type: z.literal('tool'), name: text, id: maybeText, detail: maybeText, files: z.array(text).optional() }),
  z.object({ type: z.literal('toolFailed'), id: text }),
  z.object({ type: z.literal('stopped'), outcome: z.enum(['interrupted', 'failed', 'limited']), reason: maybeText }),
  z.object({ type: z.literal('compacted') }),
  z.object({ type: z.literal('about'), cwd: maybeText, title: maybeText, instructionsLength: z.int().optional() }),
]);
const part = z.object({ entries: z.array(entry), state, unknown: z.int().min(0).optional() });
const stored = z.object({
  id: text.min(1),
  file: text,
  updatedAt: z.number(),
  cwd: maybeText,
  title: maybeText,
  args: z.array(text).optional(),
});
const lines = z.custom<AsyncIterable<string>>(
  (value) => Symbol.asyncIterator in Object(value),
  'must be async iterable',
);
const branch = z.object({ id: text.min(1), transcript: z.object({ file: text, lines }).optional() });

export const conversation: AskedRung<ConversationRung> = {
  facts: { markers: z.array(text.min(1)).optional() },
  questions: {
    list: { answer: z.array(stored), deadlineMs: LONG_DEADLINE_MS, required: true },
    parse: { answer: part, deadlineMs: RUN_DEADLINE_MS },
    begin: { answer: z.object({ earlier: z.array(text), state }), deadlineMs: RUN_DEADLINE_MS },
    read: {
      answer: part.extend({ more: z.boolean().optional(), anew: z.boolean().optional() }),
      deadlineMs: RUN_DEADLINE_MS,
    },
    branch: { answer: branch, deadlineMs: LONG_DEADLINE_MS },
    complete: { answer: text, deadlineMs: LONG_DEADLINE_MS },
  },
};
