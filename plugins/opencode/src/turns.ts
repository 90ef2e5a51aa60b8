import type { ActivityEvent } from '@belay/sdk';
import type { Memory, Turn } from './memory';
import type { Payloads } from './payloads';

/** How a turn begins and ends, as of 1.19.5. */

/** A shorter wait before a retry is part of the work. `readiness` draws the same line on the screen. */
const LONG_WAIT_MS = 60_000;
const TELLS_OF_A_LIMIT = /limit|quota|usage|too many requests/i;

/** The first prompt of a process loads the model's provider before anything is drawn. */
const PROMPTED: ActivityEvent = { type: 'promptSubmitted', slowToShow: true };

export const isWorking = ({ running, stalled }: Turn): boolean => running === true && !stalled;

export function beginTurn({ sessionID }: Payloads['chat.message'], memory: Memory): ActivityEvent[] {
  const earlier = memory.turns?.[sessionID];
  const isSubAgent = !earlier && sessionID !== memory.shown && sessionID !== memory.created;
  if (isSubAgent) return [];
  // A prompt that is sent during a wait for a retry only queues up behind it.
  if (earlier?.stalled) return [];
  // Even if the conversation that it was to open never came.
  memory.started = true;
  memory.turns = { ...memory.turns, [sessionID]: { running: earlier?.running } };
  if (memory.shown !== undefined) return [PROMPTED];
  memory.shown = sessionID;
  return [{ type: 'conversationChanged', conversationId: sessionID }, PROMPTED];
}

/** A refusal at a dialog, and Esc before the reply or during a retry, stop the work with no error. */
function endOf({ error, answered, answer }: Turn): ActivityEvent {
  if (error && !error.aborted) return { type: 'turnEnded', outcome: 'failed', reason: error.message };
  return answered && !error
    ? { type: 'turnEnded', outcome: 'done', answer }
    : { type: 'turnEnded', outcome: 'interrupted' };
}

/** The card's turn lasts until no conversation of this process works any more. */
function unlessOthersWork(memory: Memory, end: ActivityEvent): ActivityEvent[] {
  if (Object.values(memory.turns ?? {}).some(isWorking)) return [];
  delete memory.asks;
  return [end];
}

export function followStatus({ sessionID, status, at }: Payloads['session.status'], memory: Memory): ActivityEvent[] {
  const turn = memory.turns?.[sessionID];
  const wasCompacting = status.type === 'idle' && memory.compacting === sessionID;
  if (wasCompacting) delete memory.compacting;
  // A sub-agent, `/compact`, a shell command, or the second `idle` that follows an error.
  if (!turn) return wasCompacting ? [{ type: 'compactionEnded' }] : [];

  const { stalled } = turn;
  switch (status.type) {
    case 'busy':
      turn.running = true;
      // It goes on after some errors, such as a context that overflowed.
      delete turn.error;
      delete turn.stalled;
      return stalled ? [PROMPTED] : [];
    case 'retry': {
      if (status.next - at < LONG_WAIT_MS) return [];
      turn.stalled = true;
      const outcome = TELLS_OF_A_LIMIT.test(status.message) ? 'limited' : 'failed';
      return unlessOthersWork(memory, {
        type: 'turnEnded',
        outcome,
        reason: status.message,
        resetsAt: status.next,
        continuesItself: true,
      });
    }
    case 'idle':
      delete memory.turns?.[sessionID];
      return stalled ? [] : unlessOthersWork(memory, endOf(turn));
  }
}
