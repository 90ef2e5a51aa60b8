import { z } from 'zod';
import { onSession, operation } from '../operation';
import { sessionSchema } from '../sessions';

export * from './facets';

export const resourceOperations = {
  'sessions.pin': operation({
    summary: 'Pin a session, so that it is listed first and is never parked unasked, or unpin it.',
    access: 'owner',
    input: onSession.extend({ pinned: z.boolean() }),
    output: sessionSchema,
  }),
};
