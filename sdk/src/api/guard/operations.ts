import { z } from 'zod';
import { onSession, operation } from '../operation';
import { sessionSchema } from '../sessions';

export const guardOperations = {
  'sessions.guard': operation({
    summary: "Turn a session's key guard on or off.",
    access: 'owner',
    input: onSession.extend({ guarded: z.boolean() }),
    output: sessionSchema,
  }),
};
