import { z } from 'zod';
import { noInput, noOutput, onSession, operation } from '../operation';
import { sessionSchema } from '../sessions';

export const notificationSchema = z.object({
  id: z.string(),
  kind: z.enum(['waiting', 'finished', 'failed']),
  session: z.string().describe("The session's id"),
  name: z.string(),
  project: z.string(),
  provider: z.string(),
  detail: z.string().describe('The question, the start of the answer or the cause, in one line. It may be empty'),
  at: z.number(),
});
export type SessionNotification = z.output<typeof notificationSchema>;

export const notificationOperations = {
  'notifications.list': operation({
    summary: 'List the notifications that nobody has dealt with, oldest first.',
    access: 'owner',
    input: noInput,
    output: z.array(notificationSchema.extend({ window: z.string().nullable().describe('The one that shows it') })),
  }),
  'notifications.watch': operation({
    summary: 'Say what a window shows. It holds until that window says otherwise or its socket closes.',
    access: 'owner',
    input: z.strictObject({
      window: z.string().min(1).max(100),
      focused: z.boolean(),
      sessions: z.array(z.string().max(100)).max(1000),
    }),
    output: noOutput,
  }),
  'notifications.test': operation({
    summary: "Send a sample through the host's desktop notifier and the user's command.",
    access: 'owner',
    input: noInput,
    output: z.object({ problems: z.array(z.string()) }),
  }),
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
