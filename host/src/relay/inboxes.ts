import type { ErrandNews } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { inboxNote } from '../agent-text';
import { Deliveries, type Settlement } from '../delivery';
import { Kernel } from '../kernel';
import { isInMidTurn, Sessions, type SessionRecord } from '../sessions';
import { Settings } from '../settings';
import { DATABASE, type Database } from '../store';
import { isOpen, type ErrandRecord } from './errand-record';
import { ErrandTable } from './errand-table';
import { Errands, type Party } from './errands';
import { Receivers } from './receivers';
import { HAND_OVER_MS, Waiters } from './waiters';

/** More than this make a note long; the rest get the next one. */
const MAX_IN_NOTE = 8;

/** Tells a sender, by a note at its prompt, of news that no waiter has taken. */
@singleton()
export class Inboxes {
  /** By sender. The pause gathers news into one note, and lets a waiter come back after a restart. */
  private readonly pauses = new Map<string, NodeJS.Timeout>();

  constructor(
    @inject(ErrandTable) private readonly table: ErrandTable,
    @inject(Errands) private readonly errands: Errands,
    @inject(Waiters) private readonly waiters: Waiters,
    @inject(Receivers) private readonly receivers: Receivers,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Deliveries) private readonly deliveries: Deliveries,
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(DATABASE) private readonly database: Database,
    @inject(Settings) private readonly settings: Settings,
  ) {}

  /** Only the sender collects. For anyone else it is a reading. */
  collect(party: Party, ticket: string, news: ErrandNews): ErrandRecord {
    const errand = this.errands.get(party, ticket);
    if (party !== errand.from) return errand;
    if (news === 'stalled') return this.table.update(errand, { stallHeard: true });
    if (isOpen(errand) || errand.collected) return errand;
    return this.database.transaction(() => {
      const sender = this.sessions.find(party ?? '');
      if (sender && isInMidTurn(sender)) this.receivers.extendTo(sender.tracker.turns + 1, sender.id, [errand]);
      return this.table.update(errand, { collected: true });
    })();
  }

  /** Runs in the transaction that takes the note out of the queue. One that failed or was taken out is not repeated. */
  settle({ session, id, outcome, turnsBefore = 0 }: Settlement): void {
    const told = this.table.from(session).filter(({ note }) => note?.delivery === id);
    if (outcome === 'delivered' && told.length > 0) this.receivers.extendTo(turnsBefore + 1, session, told);
    for (const errand of told) {
      const heard = errand.note?.about === 'ended' ? { announced: true } : { stallHeard: true };
      this.table.update(errand, { ...heard, note: undefined });
    }
  }

  review(id: string): void {
    const sender = this.sessions.find(id);
    if (!sender) return;
    this.withdrawStaleNote(sender);
    if (this.pauses.has(id) || this.dueTo(sender).length === 0) return;
    const announce = () => {
      this.pauses.delete(id);
      this.announce(id);
    };
    this.pauses.set(id, setTimeout(announce, HAND_OVER_MS));
  }

  private newsOf(errand: ErrandRecord): ErrandNews | null {
    return errand.private || errand.collected || errand.announced ? null : this.waiters.newsOf(errand);
  }

  /** An agent that is at work may yet collect by itself, so a note waits until it is not. */
  private dueTo({ id, provider, run, tracker, queue }: SessionRecord): ErrandRecord[] {
    const takesPrompts = run.provider === provider && this.kernel.plugins.get(provider)?.rungs.readiness?.read;
    if (!takesPrompts || tracker.conclusion.state !== 'ready') return [];
    if (queue.some(({ status }) => status !== 'failed')) return [];
    return this.table.from(id).filter((errand) => this.newsOf(errand) && !this.waiters.isAwaited(errand));
  }

  private announce(id: string): void {
    const sender = this.sessions.find(id);
    const due = sender ? this.dueTo(sender).slice(0, MAX_IN_NOTE) : [];
    if (due.length === 0) return;
    const news = due.map((errand) => ({ ...errand, ...this.errands.namesOf(errand) }));
    this.database.transaction(() => {
      const note = inboxNote(news, !due.every(isOpen), this.settings.get('agents.language'));
      const { id: delivery } = this.deliveries.add(id, note);
      for (const errand of due)
        this.table.update(errand, { note: { delivery, about: isOpen(errand) ? 'stalled' : 'ended' } });
    })();
  }

  /** While a note waited behind a draft, its news may have been collected or overtaken. */
  private withdrawStaleNote({ id, queue }: SessionRecord): void {
    const told = this.table.from(id).filter(({ note }) => note);
    const stale = told.find((errand) => this.newsOf(errand) !== errand.note?.about)?.note;
    if (!stale || queue.find((prompt) => prompt.id === stale.delivery)?.status === 'sent') return;
    this.database.transaction(() => {
      for (const errand of told) this.table.update(errand, { note: undefined });
      this.deliveries.withdraw(id, stale.delivery);
    })();
  }
}
