import { createHash } from 'node:crypto';
import type { Delivery, DeliveryReason, SessionFacets, Verdict } from '@belay/sdk';
import { shortId, withoutSpace } from '../base';
import { promptBoxIn, type Tracker } from '../state';

/** A prompt on its way in. It is stored with its session, and leaves the queue when it has started a turn. */
export interface QueuedPrompt extends Omit<Delivery, 'reason'> {
  /** The owner's slash command. It need not start a turn. */
  isCommand?: boolean;
  /** What the card, which every session can read, shows in place of the text. */
  preview?: string;
  /** Its native route is as good as typing, so it need not wait for a prompt box that can be read. */
  needsNoBox?: boolean;
  /** The native route has refused it, so it is typed. */
  mustBeTyped?: boolean;
  sent?: Sent;
}

/** Where things stood when a prompt was sent, which a returning host needs to tell whether it arrived. */
export interface Sent {
  at: number;
  terminal: string;
  /** How many turns had finished. */
  turns: number;
  echo?: Echo;
  /** It was typed, by a write that leaves this with the keeper. */
  mark?: string;
  /** It went to a module inside the CLI. Once that has answered, or gone, only a turn can still confirm it. */
  attempt?: { id: string; listener: string; isOver?: boolean };
  /** It went to the CLI's own queue, where a person's prompts may pass it. */
  handedOver?: { digest: string; hasStarted: boolean };
}

interface Queue {
  queue: readonly QueuedPrompt[];
  tracker: Tracker;
  facets?: Partial<SessionFacets>;
}

/** How a typed prompt begins, and how often the terminal held those words before it was typed. */
export interface Echo {
  words: string;
  before: number;
}

export function queuedPrompt(text: string): QueuedPrompt {
  return { id: shortId(), text, status: 'queued' };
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

/** Whether the prompt can go in without keys. */
export function hasNativeRoute({ facets }: Queue, { isCommand, mustBeTyped }: QueuedPrompt): boolean {
  return !isCommand && !mustBeTyped && facets?.controls?.includes('prompt') === true;
}

/** What a prompt waits for. A native route passes a draft, but it too waits for the turn and for a dialog. */
export function obstacleFor(session: Queue, prompt: QueuedPrompt): DeliveryReason | undefined {
  const obstacle = obstacleTo(session.tracker);
  const isBoxless = obstacle === 'unreadable' && prompt.needsNoBox && !session.tracker.conclusion.guess;
  return (obstacle === 'draft' || isBoxless) && hasNativeRoute(session, prompt) ? undefined : obstacle;
}

/** CLIs trim a prompt, and some reflow it. */
export const digestOf = (text: string): string => createHash('sha256').update(withoutSpace(text)).digest('hex');

/** The queue once the CLI has said that this text begins a turn. `tracker` holds that report already. */
export function withTurnBegun({ queue, tracker }: Queue, text: string): QueuedPrompt[] {
  return queue.map((prompt) => {
    const { sent } = prompt;
    if (sent?.handedOver?.hasStarted !== false || sent.handedOver.digest !== digestOf(text)) return prompt;
    return { ...prompt, sent: { ...sent, turns: tracker.turns, handedOver: { ...sent.handedOver, hasStarted: true } } };
  });
}

export function describeQueue(session: Queue): Delivery[] {
  const { queue } = session;
  const next = queue.find(({ status }) => status !== 'failed');
  const reasonFor = (prompt: QueuedPrompt): DeliveryReason => {
    if (prompt.status === 'failed') return 'unconfirmed';
    if (prompt !== next) return 'behind';
    return (prompt.status === 'queued' && obstacleFor(session, prompt)) || 'typing';
  };
  return queue.map((prompt) => ({
    id: prompt.id,
    text: prompt.text,
    status: prompt.status,
    reason: reasonFor(prompt),
  }));
}
