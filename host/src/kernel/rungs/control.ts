import type { ControlRung } from '@belay/sdk';
import { z } from 'zod';
import { READING_DEADLINE_MS, RUN_DEADLINE_MS, type AskedRung } from '../asked-rung';

const keystroke = z.object({ keys: z.string().min(1).max(100), from: z.string().optional() });
const refusal = z.object({ refusal: z.string().min(1).max(500) });
const move = z.union([keystroke, z.object({ reply: z.record(z.string(), z.string()) }), refusal]);

export const control: AskedRung<ControlRung> = {
  facts: {
    // A plugin written for a later Belay may list more.
    orders: z.array(z.string()).optional(),
    typesFirst: z.boolean().optional(),
    slashCommands: z.boolean().optional(),
  },
  questions: {
    queue: { answer: z.boolean(), deadlineMs: RUN_DEADLINE_MS },
    interrupt: { answer: keystroke.optional(), deadlineMs: READING_DEADLINE_MS },
    choose: { answer: move.optional(), deadlineMs: READING_DEADLINE_MS },
    tune: { answer: z.union([keystroke, refusal]).optional(), deadlineMs: READING_DEADLINE_MS },
  },
};
