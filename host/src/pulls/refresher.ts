import fs from 'node:fs';
import type { Checkout, Session } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { LiveCheckouts } from '../checkouts';
import { LOG, type Log } from '../log';
import { layoutOf } from '../projects';
import { Sessions } from '../sessions';
import { Settings } from '../settings';
import { CardPulls } from './card-pulls';
import { PullTable } from './pull-table';

/** Reasons that come together, such as every checkout at a start, share one query. */
const GATHER_MS = 500;

/** Decides when the cards' pull requests are read again. */
@singleton()
export class Refresher {
  private readonly turns = new Map<string, number>();
  private readonly branches = new Map<string, string | null>();
  /** The main checkouts whose refresh is about to start. */
  private readonly due = new Set<string>();
  private interval: NodeJS.Timeout | undefined;

  constructor(
    @inject(CardPulls) private readonly cards: CardPulls,
    @inject(PullTable) private readonly table: PullTable,
    @inject(LiveCheckouts) private readonly checkouts: LiveCheckouts,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Settings) private readonly settings: Settings,
    @inject(LOG) private readonly log: Log,
  ) {}

  start(): void {
    for (const { id, tracker } of this.sessions.all()) this.turns.set(id, tracker.turns);
    this.sessions.onChanged((session) => this.followSession(session));
    this.sessions.onRemoved((id) => this.turns.delete(id));
    this.checkouts.onChanged((checkout) => this.followCheckout(checkout));
    this.checkouts.onRemoved((path) => {
      this.branches.delete(path);
      // One whose project was only closed keeps its pull request.
      if (!fs.existsSync(path)) this.cards.forget(path);
    });
    this.settings.onChanged((key) => {
      if (key === 'pulls.refreshSeconds') this.keepTime();
      if (key === 'pulls.account') this.refreshAll();
    });
    this.keepTime();
  }

  private followSession({ id, turns, checkout }: Session): void {
    const before = this.turns.get(id);
    this.turns.set(id, turns);
    if (before !== undefined && turns > before && checkout) this.refreshSoon(checkout);
    if (before !== undefined) return;
    // Later, so that every listener hears of the new session before it hears of its change.
    queueMicrotask(() => {
      const record = this.sessions.find(id);
      if (record) this.cards.show(record);
    });
  }

  private followCheckout({ path, branch }: Checkout): void {
    // A rebase detaches HEAD for a while, and is still work on the same pull request.
    if (branch === null || this.branches.get(path) === branch) return;
    this.branches.set(path, branch);
    if (this.table.find(path)?.branch !== branch) this.cards.forget(path);
    this.refreshSoon(path);
  }

  private keepTime(): void {
    clearInterval(this.interval);
    const seconds = this.settings.get('pulls.refreshSeconds');
    if (seconds > 0) this.interval = setInterval(() => this.refreshAll(), seconds * 1000).unref();
  }

  private refreshAll(): void {
    for (const { path } of this.checkouts.all()) this.refreshSoon(path);
  }

  private refreshSoon(checkout: string): void {
    const layout = layoutOf(checkout);
    if (!layout || this.due.has(layout.main)) return;
    this.due.add(layout.main);
    setTimeout(() => {
      this.due.delete(layout.main);
      if (this.cards.isRateLimited(layout)) return;
      this.cards.refresh(layout).catch((err: unknown) => this.log.warn({ err }, 'pull requests were not refreshed'));
    }, GATHER_MS).unref();
  }
}
