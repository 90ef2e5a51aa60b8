import type { ActivityEvent, TurnOutcome } from '@belay/sdk';
import type { Message } from './database';

type Finish = Extract<Message['parts'][number], { type: 'finish' }>['data'];

/** How a reply's end ends the turn, as of 0.46.1. After `tool_use` it goes on, and any other reason is a failure. */
const OUTCOMES: ReadonlyMap<string, TurnOutcome> = new Map([
  ['end_turn', 'done'],
  ['unknown', 'done'],
  ['canceled', 'interrupted'],
  ['permission_denied', 'interrupted'],
]);

export function turnEnd({ reason, message, details }: Finish, parts: Message['parts']): ActivityEvent[] {
  if (reason === 'tool_use') return [];
  const outcome = OUTCOMES.get(reason);
  const answer = parts.flatMap((part) => (part?.type === 'text' ? part.data.text : [])).join('\n');
  if (outcome) return [{ type: 'turnEnded', outcome, answer }];
  // Crush keeps the words of the HTTP status, and only once its own retries are spent.
  const failure = message === 'Too Many Requests' ? 'limited' : 'failed';
  return [{ type: 'turnEnded', outcome: failure, reason: details || message || reason }];
}
