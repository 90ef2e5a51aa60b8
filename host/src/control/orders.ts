import { randomBytes } from 'node:crypto';
import type { Order, OrderResult, OutputOf, ParsedInputOf } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Emitter, oneLine } from '../base';
import { hasProcess, Sessions } from '../sessions';

/** Below the 30 s after which a CLI's own HTTP client gives up. */
const POLL_MS = 20_000;
/** A module calls again at once, and every second while the host is down. One that stays away this long is gone. */
const LAPSE_MS = 8000;

/** One try at getting an order to one load of a module. Stored, it lets a returning host find out how that went. */
export interface Attempt {
  id: string;
  listener: string;
}

/** `missed` is certain: the module never had the order. */
export type Fate = OrderResult | { outcome: 'missed'; text: '' };

interface Listener {
  id: string;
  terminal: string;
  polls: number;
  lapse?: NodeJS.Timeout;
}

interface Pending extends Attempt {
  session: string;
  /** Absent where an earlier host gave it. */
  order?: Order;
  mayHaveArrived: boolean;
  end(fate: Fate): void;
}

const MISSED: Fate = { outcome: 'missed', text: '' };
const UNKNOWN: Fate = { outcome: 'unknown', text: '' };

/**
 * The channel to the modules inside the CLIs. A module says with each poll which orders it has had, so an order is
 * offered until it arrives and is obeyed once.
 */
@singleton()
export class Orders {
  private readonly listenersChanged = new Emitter<string>();
  /** Gives the session whose module has come or gone. */
  readonly onListenerChanged = this.listenersChanged.listen;

  /** Gives a session for which a waiting poll should look again. */
  private readonly news = new Emitter<string>();
  private readonly listeners = new Map<string, Listener>();
  private readonly pending = new Set<Pending>();

  constructor(@inject(Sessions) private readonly sessions: Sessions) {
    sessions.onChanged(({ id }) => this.news.emit(id));
    sessions.onRemoved((id) => this.drop(id));
  }

  isListening(session: string): boolean {
    const record = this.sessions.find(session);
    return record !== undefined && hasProcess(record) && this.listeners.get(session)?.terminal === record.run.terminal;
  }

  /** Nothing while no module listens. */
  newAttempt(session: string): Attempt | undefined {
    const listener = this.isListening(session) ? this.listeners.get(session)?.id : undefined;
    return listener === undefined ? undefined : { id: randomBytes(8).toString('hex'), listener };
  }

  /** Resolves once the module has answered or gone, or the signal has aborted. */
  give(
    session: string,
    order: Order,
    { attempt = this.newAttempt(session), signal }: { attempt?: Attempt; signal?: AbortSignal } = {},
  ): Promise<Fate> {
    if (!attempt || signal?.aborted) return Promise.resolve(MISSED);
    return this.track({ ...attempt, session, order, mayHaveArrived: false }, signal);
  }

  /** What became of an order that an earlier host had stored. It is not given again. */
  follow(session: string, attempt: Attempt): Promise<Fate> {
    const listener = this.listeners.get(session);
    if (listener && listener.id !== attempt.listener) return Promise.resolve(UNKNOWN);
    if (!listener) setTimeout(() => !this.listeners.has(session) && this.drop(session), LAPSE_MS).unref();
    return this.track({ ...attempt, session, mayHaveArrived: true });
  }

  async poll(
    session: string,
    { listener: id, taken, line: shown }: ParsedInputOf<'control.poll'>,
    signal: AbortSignal,
  ): Promise<OutputOf<'control.poll'>> {
    const listener = this.admit(session, id);
    const untaken = () => this.pendingFor(session).filter((each) => each.listener === id && !taken.includes(each.id));
    for (const each of untaken()) if (!each.order) each.end(MISSED);

    await this.waitFor(session, () => untaken().length > 0 || this.lineOf(session) !== shown, signal);
    listener.polls -= 1;
    if (listener.polls === 0) {
      listener.lapse = setTimeout(() => this.listeners.get(session) === listener && this.drop(session), LAPSE_MS);
      listener.lapse.unref();
    }
    const offered = signal.aborted ? [] : untaken();
    for (const each of offered) each.mayHaveArrived = true;
    return { orders: offered.flatMap(({ id, order }) => (order ? { id, order } : [])), line: this.lineOf(session) };
  }

  settle(session: string, { id, ...result }: ParsedInputOf<'control.settle'>): void {
    for (const each of this.pendingFor(session)) if (each.id === id) each.end(result);
  }

  private lineOf(session: string): string {
    const line = oneLine(this.sessions.find(session)?.facets?.errandLine ?? '');
    return line && `belay: ${line}`;
  }

  private pendingFor(session: string): Pending[] {
    return [...this.pending].filter((each) => each.session === session);
  }

  private track(entry: Omit<Pending, 'end'>, signal?: AbortSignal): Promise<Fate> {
    return new Promise((resolve) => {
      const pending: Pending = {
        ...entry,
        end: (fate) => {
          this.pending.delete(pending);
          resolve(fate);
        },
      };
      this.pending.add(pending);
      signal?.addEventListener('abort', () => this.giveUp(pending));
      this.news.emit(entry.session);
    });
  }

  private giveUp(pending: Pending): void {
    pending.end(pending.mayHaveArrived ? UNKNOWN : MISSED);
  }

  private admit(session: string, id: string): Listener {
    const known = this.listeners.get(session);
    const listener = known?.id === id ? known : { id, terminal: this.sessions.get(session).run.terminal, polls: 0 };
    listener.polls += 1;
    clearTimeout(known?.lapse);
    if (listener === known) return listener;
    this.listeners.set(session, listener);
    // A module that was loaded anew remembers nothing.
    for (const each of this.pendingFor(session)) if (each.listener !== id) this.giveUp(each);
    this.listenersChanged.emit(session);
    return listener;
  }

  private drop(session: string): void {
    for (const each of this.pendingFor(session)) this.giveUp(each);
    if (this.listeners.delete(session)) this.listenersChanged.emit(session);
  }

  private waitFor(session: string, hasNews: () => boolean, signal: AbortSignal): Promise<void> {
    if (hasNews() || signal.aborted) return Promise.resolve();
    return new Promise((resolve) => {
      const finish = () => {
        clearTimeout(timer);
        stopLooking();
        resolve();
      };
      const timer = setTimeout(finish, POLL_MS).unref();
      const stopLooking = this.news.listen((id) => id === session && hasNews() && finish());
      signal.addEventListener('abort', finish);
    });
  }
}
