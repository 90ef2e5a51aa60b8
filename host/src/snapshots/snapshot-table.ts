import type { TurnSnapshot } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { DATABASE, type Database, type Migration } from '../store';

export const snapshotsMigration: Migration = {
  version: 8,
  sql: `CREATE TABLE turn_snapshots (
          session_id TEXT NOT NULL,
          turn INTEGER NOT NULL,
          repository TEXT NOT NULL, -- its common git folder
          conversation_id TEXT,
          finished INTEGER NOT NULL DEFAULT 0,
          start_commit TEXT,
          end_commit TEXT,
          ref TEXT, -- the folder of its refs, start and end
          lost TEXT,
          PRIMARY KEY (session_id, turn)
        ) STRICT;
        CREATE INDEX turn_snapshots_by_repository ON turn_snapshots (repository)`,
};

export interface TurnKey {
  sessionId: string;
  turn: number;
  repository: string;
}

/** A boundary of a turn: the commit that holds the checkout then, or why there is none. */
export type Boundary = { commit: string; lost?: undefined } | { commit?: undefined; lost: string };

const COLUMNS = 'turn, conversation_id AS conversationId, start_commit AS start, end_commit AS "end", lost';

@singleton()
export class SnapshotTable {
  constructor(@inject(DATABASE) private readonly database: Database) {}

  finishedOf(sessionId: string): TurnSnapshot[] {
    return this.database
      .prepare<[string], TurnSnapshot>(
        `SELECT ${COLUMNS} FROM turn_snapshots WHERE session_id = ? AND finished ORDER BY turn`,
      )
      .all(sessionId);
  }

  startOf({ sessionId, turn }: TurnKey): Boundary | undefined {
    const row = this.database
      .prepare<[string, number], TurnSnapshot>(
        `SELECT ${COLUMNS} FROM turn_snapshots WHERE session_id = ? AND turn = ?`,
      )
      .get(sessionId, turn);
    return row && (row.start ? { commit: row.start } : { lost: row.lost ?? '' });
  }

  /** Replaces the start of an earlier spell of work that turned out to be no turn. */
  begin({ sessionId, turn, repository }: TurnKey, start: Boundary): void {
    this.database
      .prepare(
        'INSERT OR REPLACE INTO turn_snapshots (session_id, turn, repository, start_commit, lost) VALUES (?, ?, ?, ?, ?)',
      )
      .run(sessionId, turn, repository, start.commit ?? null, start.lost ?? null);
  }

  finish({ sessionId, turn, repository }: TurnKey, row: Omit<TurnSnapshot, 'turn'> & { ref: string | null }): void {
    this.database
      .prepare('INSERT OR REPLACE INTO turn_snapshots VALUES (?, ?, ?, ?, 1, ?, ?, ?, ?)')
      .run(sessionId, turn, repository, row.conversationId, row.start, row.end, row.ref, row.lost);
  }

  countInConversation(conversationId: string): number {
    const statement = this.database.prepare<[string], number>(
      'SELECT count(*) FROM turn_snapshots WHERE conversation_id = ? AND finished',
    );
    return statement.pluck().get(conversationId) ?? 0;
  }

  /** Marks all but a repository's latest turns as expired, and gives their refs. The rows stay, to say so. */
  expire(repository: string, keep: number, reason: string): string[] {
    const old =
      'SELECT rowid FROM turn_snapshots WHERE repository = ? AND ref NOT NULL ORDER BY rowid DESC LIMIT -1 OFFSET ?';
    const refs = this.database
      .prepare<[string, number], string>(`SELECT ref FROM turn_snapshots WHERE rowid IN (${old})`)
      .pluck()
      .all(repository, keep);
    this.database
      .prepare(
        `UPDATE turn_snapshots SET ref = NULL, start_commit = NULL, end_commit = NULL, lost = ? WHERE rowid IN (${old})`,
      )
      .run(reason, repository, keep);
    return refs;
  }
}
