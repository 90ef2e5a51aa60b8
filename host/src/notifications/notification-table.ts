import { inject, singleton } from 'tsyringe';
import { DATABASE, type Database, type Migration } from '../store';
import type { Events } from './news';

export const notificationsMigration: Migration = {
  version: 16,
  sql: `CREATE TABLE notifications (
          session TEXT PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
          record TEXT NOT NULL
        ) STRICT`,
};

export interface NotificationRecord {
  /** The events that have been judged, whether or not anyone was told of them. */
  judged: Events;
  /** The notification that stands, the event that it is about, and the window that was given it. */
  open?: { id: string; event: string; window: string | null };
}

/** One record for each session, held in memory and written through to SQLite. */
@singleton()
export class NotificationTable {
  private readonly records: Map<string, NotificationRecord>;

  constructor(@inject(DATABASE) private readonly database: Database) {
    const rows = database.prepare<[], { session: string; record: string }>('SELECT * FROM notifications').all();
    this.records = new Map(rows.map(({ session, record }) => [session, JSON.parse(record) as NotificationRecord]));
  }

  find(session: string): NotificationRecord | undefined {
    return this.records.get(session);
  }

  put(session: string, record: NotificationRecord): void {
    this.database.prepare('INSERT OR REPLACE INTO notifications VALUES (?, ?)').run(session, JSON.stringify(record));
    this.records.set(session, record);
  }

  /** The row has gone with its session. */
  forget(session: string): void {
    this.records.delete(session);
  }
}
