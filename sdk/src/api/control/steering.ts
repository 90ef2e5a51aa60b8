import { z } from 'zod';
import { noOutput, onSession, operation, optionValue, promptText } from '../operation';
import { sessionSchema } from '../sessions';

export const steeringOperations = {
  'sessions.interrupt': operation({
    summary: "Stop a session's turn. A session may stop only those that it opened.",
    access: 'session',
    input: onSession,
    output: z.object({ interrupted: z.boolean().describe('False if no turn was running'), session: sessionSchema }),
  }),
  'sessions.ask': operation({
    summary: 'Ask a session a side question. It answers from its conversation, with no tools, and its turn goes on.',
    access: 'session',
    input: onSession.extend({ text: promptText }),
    output: z.object({ answer: z.string() }),
  }),
  'sessions.answer': operation({
    summary: 'Answer the dialog that a session waits on.',
    access: 'owner',
    input: onSession.extend({
      choice: z.string().min(1).max(500).describe("An option's words or number, or `allow` or `deny`"),
      dialog: z.string().optional().describe("The dialog's id, so that a late answer cannot land on the next"),
    }),
    output: noOutput,
  }),
  'sessions.tune': operation({
    summary: "Change a running session's model or effort. The CLI's saved default stays.",
    access: 'owner',
    input: onSession.extend({ model: optionValue.optional(), effort: optionValue.optional() }),
    output: sessionSchema,
  }),
  'sessions.note': operation({
    summary: 'Give an agent something to read with its next request. It starts no turn.',
    access: 'owner',
    input: onSession.extend({ text: promptText }),
    output: noOutput,
  }),
};
