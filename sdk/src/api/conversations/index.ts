import { onSession, operation, promptText, sessionName } from '../operation';
import { sessionSchema } from '../sessions';
import { terminalSizeSchema } from '../terminals';

export * from './facets';

export const conversationOperations = {
  'sessions.fork': operation({
    summary: "Start a new session with a copy of another's conversation.",
    access: 'owner',
    input: onSession.extend({
      name: sessionName.optional(),
      prompt: promptText.optional(),
      size: terminalSizeSchema.optional(),
    }),
    output: sessionSchema,
  }),
};
