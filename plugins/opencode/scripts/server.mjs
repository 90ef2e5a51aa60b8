// An opencode server plugin that tells Belay what the agent does.
import { claimSession, quietly, report } from './report.mjs';

const EVENTS = new Set([
  'session.created',
  'session.status',
  'session.error',
  'session.compacted',
  'permission.replied',
  'question.asked',
  'question.replied',
  'question.rejected',
  'file.edited',
]);

/** Parts are updated with every piece of output, so only the ends of tools, texts and steps are passed on. */
function reportPart({ type, sessionID, callID, state, reason, text, time }) {
  if (type === 'text' && time?.end) report('text.ended', { sessionID, answer: text });
  if (type === 'step-finish') report('step.ended', { sessionID, reason });
  if (type === 'tool' && ['completed', 'error'].includes(state.status)) report('tool.ended', { sessionID, callID });
}

export default {
  id: 'belay',

  async server(_, options) {
    if (!claimSession()) return {};
    let variant = options?.variant;
    return {
      event: quietly(({ event: { type, properties } }) => {
        if (type === 'message.part.updated') reportPart(properties.part);
        else if (EVENTS.has(type)) report(type, { ...properties, at: Date.now() });
      }),

      'chat.message': quietly(({ sessionID }, { message }) => {
        // Once only: the TUI takes its variant from the first prompt, and from then on the choice is the user's.
        if (variant) message.model.variant = variant;
        variant = undefined;
        report('chat.message', { sessionID });
      }),

      'tool.execute.before': quietly((input, { args }) => report('tool.started', { ...input, args })),
      'experimental.session.compacting': quietly((input) => report('session.compacting', input)),
    };
  },
};
