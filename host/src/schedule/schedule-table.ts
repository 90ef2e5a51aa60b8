import type { ScheduledPrompt } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { DATABASE, type Database, type Migration } from '../store';

export const scheduleMigration: Migration = {
  version: 14,
  sql: `CREATE TABLE scheduled_prompts (
          id TEXT PRIMARY KEY,
          session TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
          text TEXT NOT NULL,
          at INTEGER NOT NULL,
          after_turn INTEGER, -- for a continuation, the turn that the limit stopped
          waits INTEGER NOT NULL, -- a continuation stays when it is over, so that its turn gets no second
          delivery TEXT -- a continuation's id in the session's queue
        ) STRICT;
        CREATE INDEX scheduled_prompts_by_session ON scheduled_prompts (session)`,
};

export interface Appointment extends ScheduledPrompt {
  session: string;
  afterTurn: number | null;
  waits: 0 | 1;
  delivery: string | null;
}

const SELECT = `SELECT id, session, text, at, after_turn AS afterTurn, waits, delivery,
                       iif(after_turn IS NULL, 'prompt', 'continuation') AS kind FROM scheduled_prompts`;

@singleton()
export class ScheduleTable {
  constructor(@inject(DATABASE) private readonly database: Database) {}

  /** Soonest first, for one session or for all. */
  waiting(session: string | null = null): Appointment[] {
    return this.database
      .prepare<[string | null], Appointment>(
        `${SELECT} WHERE waits AND session = coalesce(?, session) ORDER BY at, rowid`,
      )
      .all(session);
  }

  continuationOf(session: string): Appointment | undefined {
    return this.database
      .prepare<[string], Appointment>(`${SELECT} WHERE session = ? AND after_turn IS NOT NULL`)
      .get(session);
  }

  add({ id, session, text, at, afterTurn, waits }: Omit<Appointment, 'kind' | 'delivery'>): void {
    this.database
      .prepare('INSERT INTO scheduled_prompts (id, session, text, at, after_turn, waits) VALUES (?, ?, ?, ?, ?, ?)')
      .run(id, session, text, at, afterTurn, waits);
  }

  /** It was cancelled, or has joined the queue as `delivery`. */
  end({ id, kind }: Appointment, delivery: string | null = null): void {
    if (kind === 'prompt') this.remove(id);
    else this.database.prepare('UPDATE scheduled_prompts SET waits = 0, delivery = ? WHERE id = ?').run(delivery, id);
  }

  remove(id: string): void {
    this.database.prepare('DELETE FROM scheduled_prompts WHERE id = ?').run(id);
  }
}
