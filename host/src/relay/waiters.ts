import { BelayError, type ErrandNews } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Emitter } from '../base';
import { findDeadlock, type Dependencies } from './deadlock';
import { isOpen, type ErrandRecord } from './errand-record';
import { ErrandTable } from './errand-table';
import { Errands, type Party } from './errands';

/** How long a waiter has to confirm what it was handed, or to ask again. After that it counts as gone. */
export const HAND_OVER_MS = 3000;

export interface Outcome {
  errand: ErrandRecord;
  news: ErrandNews | null;
}

interface Waiter {
  party: Party;
  /** Without one, it waits for any of its errands that is not private. */
  ticket: string | undefined;
  look: () => void;
}

/** The calls that wait for news. A wait changes nothing, so one that is cut off has taken nothing. */
@singleton()
export class Waiters {
  private readonly left = new Emitter<Party>();
  readonly onLeft = this.left.listen;

  private readonly waiters = new Set<Waiter>();
  /** The tickets whose news is on its way to a waiter. */
  private readonly handedOver = new Map<string, NodeJS.Timeout>();

  private readonly dependencies: Dependencies = {
    waitsOf: (session) =>
      [...this.waiters]
        .filter(({ party }) => party === session)
        .map((waiter) => this.awaitedBy(waiter))
        .filter((errands) => errands.every(isOpen)),
    heldBy: (errand) => this.errands.heldBy(errand).filter(isOpen),
  };

  constructor(
    @inject(ErrandTable) private readonly table: ErrandTable,
    @inject(Errands) private readonly errands: Errands,
  ) {}

  /** What the sender has yet to hear of an errand. */
  newsOf(errand: ErrandRecord): ErrandNews | null {
    if (!isOpen(errand)) return 'ended';
    return !errand.stallHeard && this.errands.stallOf(errand) !== undefined ? 'stalled' : null;
  }

  isAwaited({ from, ticket }: ErrandRecord): boolean {
    const covers = (waiter: Waiter) => waiter.party === from && (waiter.ticket ?? ticket) === ticket;
    return this.handedOver.has(ticket) || [...this.waiters].some(covers);
  }

  /** For a send that is going to wait, before it opens an errand that nobody could answer in time. */
  checkMayWaitFor(session: string, receiver: string): void {
    for (const awaited of this.dependencies.waitsOf(receiver)) this.refuseDeadlock(session, awaited);
  }

  lookAgain(): void {
    for (const waiter of [...this.waiters]) waiter.look();
  }

  async wait(party: Party, ticket: string | undefined, timeoutMs: number, gone: AbortSignal): Promise<Outcome> {
    let wake = () => {};
    const waiter: Waiter = { party, ticket, look: () => wake() };
    let isLate = timeoutMs === 0;
    const timer = setTimeout(() => {
      isLate = true;
      wake();
    }, timeoutMs);
    gone.addEventListener('abort', waiter.look);
    try {
      for (;;) {
        const outcome = this.outcomeFor(waiter, { isLate, isGone: gone.aborted });
        if (outcome) return outcome;
        this.waiters.add(waiter);
        await new Promise<void>((resolve) => (wake = resolve));
      }
    } finally {
      clearTimeout(timer);
      gone.removeEventListener('abort', waiter.look);
      if (this.waiters.delete(waiter)) this.left.emit(party);
    }
  }

  private awaitedBy({ party, ticket }: Waiter): ErrandRecord[] {
    if (ticket !== undefined) return [this.errands.get(party, ticket)];
    return this.table.from(party).filter((errand) => !errand.collected && !errand.private);
  }

  private outcomeFor(waiter: Waiter, { isLate, isGone }: { isLate: boolean; isGone: boolean }): Outcome | undefined {
    const { party, ticket } = waiter;
    const awaited = this.awaitedBy(waiter);
    const [oldest] = awaited;
    if (!oldest) throw new BelayError('not_found', 'You have no errand out and no result to collect. Name a ticket.');
    if (isGone) return { errand: oldest, news: null };

    // Two waits side by side get a result each. Another party than the sender only watches for the end.
    const isFree = (errand: ErrandRecord) => ticket !== undefined || !this.handedOver.has(errand.ticket);
    const withNews = awaited.filter((errand) => (errand.from === party ? this.newsOf(errand) : !isOpen(errand)));
    const errand = withNews.find(isFree) ?? (isLate ? withNews[0] : undefined);
    if (errand) {
      if (errand.from === party) this.handOver(errand);
      return { errand, news: this.newsOf(errand) };
    }
    if (isLate) return { errand: oldest, news: null };
    if (party !== null && withNews.length === 0) this.refuseDeadlock(party, awaited);
    return undefined;
  }

  private handOver({ ticket, from }: ErrandRecord): void {
    clearTimeout(this.handedOver.get(ticket));
    const lapse = () => {
      this.handedOver.delete(ticket);
      this.lookAgain();
      this.left.emit(from);
    };
    this.handedOver.set(ticket, setTimeout(lapse, HAND_OVER_MS));
  }

  private refuseDeadlock(session: string, awaited: readonly ErrandRecord[]): void {
    const cause = findDeadlock(session, awaited, this.dependencies);
    if (!cause) return;
    const { fromName } = this.errands.namesOf(cause);
    throw new BelayError(
      'conflict',
      `This wait would deadlock: ${fromName === null ? 'the owner' : `"${fromName}"`} waits for your answer to errand ` +
        `${cause.ticket}. Reply to that first, or do not wait: use a timeout of 0 and end your turn.`,
    );
  }
}
