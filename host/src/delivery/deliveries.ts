import { BelayError, type Delivery } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Emitter } from '../base';
import { Providers } from '../providers';
import { describeQueue, queuedPrompt, Sessions, type QueuedPrompt, type Sent, type SessionRecord } from '../sessions';
import { DATABASE, type Database } from '../store';

const MAX_QUEUED = 50;

/** What became of a prompt. One that `failed` may or may not have arrived, and stays in the queue for the user. */
export interface Settlement {
  session: string;
  id: string;
  text: string;
  outcome: 'delivered' | 'failed' | 'cancelled';
  /** How many turns the session had finished when the prompt began its own. */
  turnsBefore?: number;
}

/** The way into the sessions' queues, and out of them. */
@singleton()
export class Deliveries {
  private readonly settled = new Emitter<Settlement>();
  /** A listener runs in the transaction that changes the queue, so a crash keeps both writes or neither. */
  readonly onSettled = this.settled.listen;

  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Providers) private readonly providers: Providers,
    @inject(DATABASE) private readonly database: Database,
  ) {}

  /** Refuses a session that no prompt could ever be delivered to. */
  checkReachable(session: string): void {
    const { plugin, rungs } = this.providers.get(this.sessions.get(session).provider);
    if (!rungs.readiness?.read) {
      throw new BelayError(
        'unsupported',
        `Belay cannot see when ${plugin.name} is ready for a prompt. Use \`belay keys\`.`,
      );
    }
  }

  /** Synchronous, so that it can share a transaction with the caller's own write. */
  add(
    session: string,
    text: string,
    { isCommand, preview }: Pick<QueuedPrompt, 'isCommand' | 'preview'> = {},
  ): Delivery {
    const record = this.sessions.get(session);
    const { id, name, queue } = record;
    this.checkReachable(id);
    if (queue.length >= MAX_QUEUED)
      throw new BelayError('too_large', `"${name}" has ${MAX_QUEUED} prompts queued. Cancel some first.`);
    const needsNoBox = !this.providers.get(record.provider).rungs.control?.typesFirst;
    const prompt = { ...queuedPrompt(text), isCommand, preview, needsNoBox };
    const [delivery] = describeQueue({ ...record, queue: [...queue, prompt] }).slice(-1);
    this.sessions.update(id, () => ({ queue: [...queue, prompt] }));
    return { id: prompt.id, text, status: prompt.status, reason: delivery?.reason ?? 'behind' };
  }

  /** Takes a prompt out unless it has been sent or is gone, and says whether it did. */
  withdraw(session: string, id: string): boolean {
    const prompt = this.sessions.find(session)?.queue.find((each) => each.id === id);
    if (!prompt || prompt.status === 'sent') return false;
    this.settle(session, prompt, 'cancelled');
    return true;
  }

  /** Stores a step on a prompt's way in. It returns the prompt as it then stands. */
  amend(session: string, prompt: QueuedPrompt, change: Partial<QueuedPrompt>): QueuedPrompt {
    const next = { ...prompt, ...change };
    this.sessions.update(session, ({ queue }) => ({
      queue: queue.map((each) => (each.id === prompt.id ? next : each)),
    }));
    return next;
  }

  /** Stored before the prompt leaves: a host that dies in between must not take it for unsent. */
  markSent({ id, run, tracker }: SessionRecord, prompt: QueuedPrompt, route: Partial<Sent>): QueuedPrompt {
    const sent = { at: Date.now(), terminal: run.terminal, turns: tracker.turns, ...route };
    return this.amend(id, prompt, { status: 'sent', sent });
  }

  settle(session: string, { sent, ...prompt }: QueuedPrompt, outcome: Settlement['outcome']): void {
    const { id, text } = prompt;
    const left: QueuedPrompt[] = outcome === 'failed' ? [{ ...prompt, status: 'failed' }] : [];
    this.database.transaction(() => {
      this.sessions.update(session, ({ queue }) => ({
        queue: queue.flatMap((each) => (each.id === id ? left : each)),
      }));
      this.settled.emit({ session, id, text, outcome, turnsBefore: sent?.turns });
    })();
  }
}
