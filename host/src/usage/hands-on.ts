import type { HandsOnTime, Session, UsagePeriod } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Sessions, toSession } from '../sessions';
import { DATABASE, storageTrouble, type Database } from '../store';
import { Views } from '../terminals';
import { HandsOnTable } from './hands-on-table';

/** Long enough to read an answer and think. A longer silence is a break, and none of it counts. */
const IDLE_GAP_MS = 5 * 60_000;
/** Also the most that the death of the host can lose. */
const SAVE_EVERY_MS = 30_000;

/** A program that merely prints, such as a dev server, is nobody's work. */
const isAtWork = ({ state, guess }: Session) => state === 'busy' && !guess;

/** Counts the time between a session's signs of life: a key pressed in it, and its agent at work. */
@singleton()
export class HandsOn {
  private readonly table: HandsOnTable;
  private readonly clocks = new Map<string, { lastSignAt: number; unsavedMs: number }>();
  private readonly working = new Set<string>();

  constructor(
    @inject(DATABASE) database: Database,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Views) private readonly views: Views,
  ) {
    this.table = new HandsOnTable(database);
  }

  start(): void {
    for (const record of this.sessions.all()) this.observe(toSession(record));
    this.sessions.onChanged((session) => this.observe(session));
    this.sessions.onRemoved((id) => [this.clocks, this.working].forEach((each) => each.delete(id)));
    this.views.onTyped((id) => this.sign(id));
    setInterval(() => this.saveAll(), SAVE_EVERY_MS).unref();
  }

  list(period: UsagePeriod): HandsOnTime[] {
    this.saveAll();
    return this.table.list(period);
  }

  private observe(session: Session): void {
    const { id, state } = session;
    const wasAtWork = this.working.delete(id);
    if (isAtWork(session)) this.working.add(id);
    if (wasAtWork || isAtWork(session)) this.sign(id);
    if (state === 'parked' || state === 'exited') this.save(id);
  }

  private sign(id: string): void {
    const now = Date.now();
    const { lastSignAt = now, unsavedMs = 0 } = this.clocks.get(id) ?? {};
    const gap = now - lastSignAt;
    this.clocks.set(id, { lastSignAt: now, unsavedMs: unsavedMs + (gap > 0 && gap <= IDLE_GAP_MS ? gap : 0) });
  }

  /** Work is a sign of life at each of these, so a long turn counts whole and a machine's sleep does not. */
  private saveAll(): void {
    for (const id of this.working) this.sign(id);
    for (const id of this.clocks.keys()) this.save(id);
  }

  private save(id: string): void {
    const [clock, record] = [this.clocks.get(id), this.sessions.find(id)];
    if (!clock?.unsavedMs || !record) return;
    try {
      const handsOnMinutes = Math.floor(this.table.add(record, clock.lastSignAt, clock.unsavedMs) / 60_000);
      clock.unsavedMs = 0;
      if (handsOnMinutes > 0) this.sessions.setFacets(id, { handsOnMinutes });
    } catch (error) {
      // The time is still counted, and goes in with the next save.
      if (!storageTrouble(error)) throw error;
    }
  }
}
