import { z } from 'zod';
import { noInput, onSession, operation } from '../operation';
import { sessionSchema } from '../sessions';

const resourceUseSchema = z.object({
  session: z.string().describe("The session's id"),
  processes: z.number(),
  memoryBytes: z.number().describe('Resident memory, added up over the processes'),
  ports: z.array(z.number()).describe('The TCP ports that they listen on, lowest first'),
});
export type ResourceUse = z.output<typeof resourceUseSchema>;

export const resourceOperations = {
  'resources.list': operation({
    summary: 'Measure the process tree of every running session.',
    access: 'owner',
    input: noInput,
    output: z.array(resourceUseSchema),
  }),
  'sessions.pin': operation({
    summary: 'Pin a session, so that it is listed first and is never parked unasked, or unpin it.',
    access: 'owner',
    input: onSession.extend({ pinned: z.boolean() }),
    output: sessionSchema,
  }),
};
