// An opencode server plugin that tells Belay what the agent does, and amends its requests as Belay has ordered.
import { amendPrompt, amendToolResult, noteConversation, takeAmendments } from './amend.mjs';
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
    void quietly(takeAmendments)();
    let variant = options?.variant;
    return {
      event: quietly(({ event: { type, properties } }) => {
        if (type === 'session.created') noteConversation(properties.info);
        if (type === 'message.part.updated') reportPart(properties.part);
        else if (EVENTS.has(type)) report(type, { ...properties, at: Date.now() });
      }),

      'chat.message': quietly(({ sessionID }, prompt) => {
        // Once only: the TUI takes its variant from the first prompt, and from then on the choice is the user's.
        if (variant) prompt.message.model.variant = variant;
        variant = undefined;
        report('chat.message', { sessionID });
        amendPrompt(prompt);
      }),

      'tool.execute.before': quietly((input, { args }) => report('tool.started', { ...input, args })),
      'tool.execute.after': quietly(({ sessionID }, result) => amendToolResult(sessionID, result)),
      'experimental.session.compacting': quietly((input) => report('session.compacting', input)),
    };
  },
};
