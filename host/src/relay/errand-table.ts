import { inject, singleton } from 'tsyringe';
import { DAY_MS, Emitter } from '../base';
import { DATABASE, onRollback, type Database, type Migration } from '../store';
import { isOpen, type ErrandRecord } from './errand-record';

export const relayMigration: Migration = {
  version: 11,
  sql: `CREATE TABLE errands (
          ticket TEXT PRIMARY KEY,
          record TEXT NOT NULL -- an ErrandRecord
        ) STRICT;
        CREATE TABLE errand_texts (
          ticket TEXT PRIMARY KEY REFERENCES errands ON DELETE CASCADE,
          text TEXT NOT NULL,
          answer TEXT
        ) STRICT;
        CREATE TABLE openings ( -- how far a call that opens a session has come, for its repeat
          key TEXT PRIMARY KEY,
          session_id TEXT NOT NULL,
          worktree_cwd TEXT,
          created_at INTEGER NOT NULL
        ) STRICT`,
};

/** How long an errand that has ended can be read again. A result that nobody has collected stays with its sender. */
const KEEP_MS = 30 * DAY_MS;

interface Texts {
  text: string;
  answer: string | null;
}

/** Every errand, held in memory and written through to SQLite. Texts can be large, and are read when asked for. */
@singleton()
export class ErrandTable {
  private readonly changed = new Emitter<ErrandRecord>();
  /** A listener may run inside a transaction. */
  readonly onChanged = this.changed.listen;

  private readonly records: Map<string, ErrandRecord>;

  constructor(@inject(DATABASE) private readonly database: Database) {
    const rows = database.prepare<[], string>('SELECT record FROM errands ORDER BY rowid').pluck().all();
    this.records = new Map(rows.map((json) => JSON.parse(json) as ErrandRecord).map((each) => [each.ticket, each]));
  }

  /** Oldest first. */
  all(): ErrandRecord[] {
    return [...this.records.values()];
  }

  from(sender: string | null): ErrandRecord[] {
    return this.all().filter(({ from }) => from === sender);
  }

  to(receiver: string): ErrandRecord[] {
    return this.all().filter(({ to }) => to === receiver);
  }

  find(ticket: string): ErrandRecord | undefined {
    return this.records.get(ticket);
  }

  textsOf(ticket: string, maxLength = 2 ** 30): Texts {
    const sql = 'SELECT substr(text, 1, ?) AS text, substr(answer, 1, ?) AS answer FROM errand_texts WHERE ticket = ?';
    return this.database.prepare(sql).get(maxLength, maxLength, ticket) as Texts;
  }

  /** `make` runs in the same transaction, so whatever it writes is stored with the errand or not at all. */
  add(text: string, make: () => ErrandRecord): ErrandRecord {
    return this.remember(
      this.database.transaction(() => {
        const record = make();
        this.database.prepare('INSERT INTO errands VALUES (?, ?)').run(record.ticket, JSON.stringify(record));
        this.database.prepare('INSERT INTO errand_texts VALUES (?, ?, NULL)').run(record.ticket, text);
        return record;
      })(),
    );
  }

  update({ ticket }: ErrandRecord, { answer, ...change }: Partial<ErrandRecord> & { answer?: string }): ErrandRecord {
    const record = { ...(this.records.get(ticket) as ErrandRecord), ...change };
    this.database.transaction(() => {
      this.database.prepare('UPDATE errands SET record = ? WHERE ticket = ?').run(JSON.stringify(record), ticket);
      if (answer !== undefined)
        this.database.prepare('UPDATE errand_texts SET answer = ? WHERE ticket = ?').run(answer, ticket);
    })();
    return this.remember(record);
  }

  dropOld(stillExists: (session: string) => boolean): void {
    const before = Date.now() - KEEP_MS;
    for (const errand of this.all()) {
      const isAwaited = !errand.collected && (errand.from === null || stillExists(errand.from));
      if (isOpen(errand) || isAwaited || (errand.endedAt ?? 0) >= before) continue;
      this.database.prepare('DELETE FROM errands WHERE ticket = ?').run(errand.ticket);
      this.records.delete(errand.ticket);
    }
    this.database.prepare('DELETE FROM openings WHERE created_at < ?').run(before);
  }

  private remember(record: ErrandRecord): ErrandRecord {
    const before = this.records.get(record.ticket);
    onRollback(() => (before ? this.remember(before) : this.records.delete(record.ticket)));
    this.records.set(record.ticket, record);
    this.changed.emit(record);
    return record;
  }
}
