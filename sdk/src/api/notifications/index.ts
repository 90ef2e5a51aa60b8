import { z } from 'zod';
import { noOutput, onSession, operation } from '../operation';
import { sessionSchema } from '../sessions';

export * from './facets';

export const notificationOperations = {
  'sessions.mute': operation({
    summary: "Stop or restart a session's notifications.",
    access: 'owner',
    input: onSession.extend({ muted: z.boolean() }),
    output: sessionSchema,
  }),
  'sessions.markUnread': operation({
    summary: 'Show a session as unread until someone next looks at it.',
    access: 'owner',
    input: onSession,
    output: noOutput,
  }),
};
