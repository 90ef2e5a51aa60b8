import type { ActivityEvent } from '@belay/sdk';
import type { Memory } from './memory';
import type { Payloads } from './payloads';

/** What 1.19.5 calls a conversation until the model has named it. A fork adds its number. */
export const PLACEHOLDER_TITLE = /^(New|Child) session - \d{4}-\d\d-\d\dT/;

type View = Payloads['tui.view'];

/**
 * On its way to a conversation, 1.19.5 shows a prompt that already takes input: the home screen's while it forks, and
 * then one with the default model until the messages have loaded.
 */
function startUp({ session }: View, memory: Memory): ActivityEvent[] {
  if (memory.started) return [];
  const hasArrived = session !== undefined && (session.hasMessages || PLACEHOLDER_TITLE.test(session.title));
  memory.started = hasArrived || !memory.opening;
  return memory.started ? [{ type: 'starting' }, { type: 'started' }] : [{ type: 'starting' }];
}

function conversation({ route, session }: View, memory: Memory): ActivityEvent[] {
  if (route === 'home') delete memory.shown;
  // A look at a sub-agent's work is no change of conversation.
  if (!session || session.parentID !== undefined) return [];
  memory.shown = session.id;
  const changed: ActivityEvent = { type: 'conversationChanged', conversationId: session.id };
  return PLACEHOLDER_TITLE.test(session.title) ? [changed] : [changed, { type: 'titleChanged', title: session.title }];
}

export function followView(view: View, memory: Memory): ActivityEvent[] {
  return [...conversation(view, memory), ...startUp(view, memory)];
}
