import { randomBytes } from 'node:crypto';
import type { Delivery, DeliveryReason, Verdict } from '@belay/sdk';
import { promptBoxIn, type Tracker } from '../state';

/** A prompt on its way in. It is stored with its session, and leaves the queue when it has started a turn. */
export interface QueuedPrompt extends Omit<Delivery, 'reason'> {
  /** Where things stood when it was typed, which a returning host needs to tell whether it arrived. */
  sent?: { at: number; terminal: string; turns: number; echo?: Echo };
}

/** How a typed prompt begins, and how often the terminal held those words before it was typed. */
export interface Echo {
  words: string;
  before: number;
}

export function queuedPrompt(text: string): QueuedPrompt {
  return { id: randomBytes(4).toString('hex'), text, status: 'queued' };
}

/** What keeps a prompt from being typed now. `screen` is a fresher verdict than the tracker's, where there is one. */
export function obstacleTo(
  tracker: Tracker,
  screen: Verdict | null = tracker.screen.verdict,
): DeliveryReason | undefined {
  const { state } = tracker.conclusion;
  if (state === 'exited' || state === 'parked') return 'stopped';
  if (state === 'waiting' || screen?.state === 'waiting') return 'dialog';
  if (state !== 'ready') return state;
  const box = promptBoxIn(screen);
  if (!box && screen && screen.state !== 'ready') return screen.state;
  if (box?.draft === undefined) return 'unreadable';
  return box.draft === '' ? undefined : 'draft';
}

export function describeQueue({ queue, tracker }: { queue: readonly QueuedPrompt[]; tracker: Tracker }): Delivery[] {
  const next = queue.find(({ status }) => status !== 'failed');
  const reasonFor = (prompt: QueuedPrompt): DeliveryReason => {
    if (prompt.status === 'failed') return 'unconfirmed';
    if (prompt !== next) return 'behind';
    return (prompt.status === 'queued' && obstacleTo(tracker)) || 'typing';
  };
  return queue.map((prompt) => ({
    id: prompt.id,
    text: prompt.text,
    status: prompt.status,
    reason: reasonFor(prompt),
  }));
}
