import type { HandsOnTime, Session, UsagePeriod } from '@belay/sdk';
import type { Database } from '../store';
import { Days, slotOf } from './days';

/** Hands-on time as it is stored. It outlasts its session. */
export class HandsOnTable {
  constructor(private readonly database: Database) {}

  /** Gives the session's new total, in milliseconds. */
  add({ id, name, provider, project }: Pick<Session, 'id' | 'name' | 'provider' | 'project'>, at: number, ms: number) {
    const { database } = this;
    return database.transaction(() => {
      database.prepare('INSERT OR REPLACE INTO hands_on_sessions VALUES (?, ?, ?, ?)').run(id, name, provider, project);
      database
        .prepare('INSERT INTO hands_on VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET ms = ms + excluded.ms')
        .run(id, slotOf(at), ms);
      return database.prepare<[string], number>('SELECT sum(ms) FROM hands_on WHERE session = ?').pluck().get(id) ?? 0;
    })();
  }

  list(period: UsagePeriod): HandsOnTime[] {
    const days = new Days(period);
    const isInPeriod = (slot: number) => days.of(slot) !== undefined;
    // Only the margins of the bounds can lie outside the period.
    let [first, last] = days.slots;
    while (period.since && first <= last && !isInPeriod(first)) first++;
    while (period.until && first <= last && !isInPeriod(last)) last--;
    return this.database
      .prepare<[number, number], HandsOnTime>(
        `SELECT session, name, provider, project, sum(ms) / 1000.0 AS seconds
         FROM hands_on JOIN hands_on_sessions ON id = session
         WHERE slot BETWEEN ? AND ? GROUP BY session ORDER BY seconds DESC`,
      )
      .all(first, last);
  }
}
