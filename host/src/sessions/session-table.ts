import type { TerminalSize } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { DATABASE, type Database, type Migration } from '../store';
import type { SessionRecord } from './session-record';

export const sessionsMigration: Migration = {
  version: 4,
  sql: `CREATE TABLE sessions (
          id TEXT PRIMARY KEY,
          record TEXT NOT NULL -- a SessionRecord; one write keeps its state and its place in the evidence together
        ) STRICT;
        CREATE TABLE last_screens (
          session_id TEXT PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
          screen TEXT NOT NULL -- a LastScreen
        ) STRICT`,
};

/** What a terminal showed when its process ended. */
export interface LastScreen {
  data: string;
  size: TerminalSize;
  text: string;
  textWithHistory: string;
}

@singleton()
export class SessionTable {
  constructor(@inject(DATABASE) private readonly database: Database) {}

  all(): SessionRecord[] {
    const rows = this.database.prepare<[], string>('SELECT record FROM sessions ORDER BY rowid').pluck().all();
    return rows.map((json) => JSON.parse(json) as SessionRecord);
  }

  save(record: SessionRecord): void {
    this.database
      .prepare('INSERT INTO sessions VALUES (?, ?) ON CONFLICT DO UPDATE SET record = excluded.record')
      .run(record.id, JSON.stringify(record));
  }

  remove(id: string): void {
    this.database.prepare('DELETE FROM sessions WHERE id = ?').run(id);
  }

  lastScreen(id: string): LastScreen | undefined {
    const json = this.database
      .prepare<[string], string>('SELECT screen FROM last_screens WHERE session_id = ?')
      .pluck()
      .get(id);
    return json === undefined ? undefined : (JSON.parse(json) as LastScreen);
  }

  setLastScreen(id: string, screen: LastScreen | undefined): void {
    if (screen)
      this.database.prepare('INSERT OR REPLACE INTO last_screens VALUES (?, ?)').run(id, JSON.stringify(screen));
    else this.database.prepare('DELETE FROM last_screens WHERE session_id = ?').run(id);
  }
}
