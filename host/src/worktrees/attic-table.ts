import type { RemovedWorktree } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import type { WorktreeRecord } from '../checkouts';
import { DATABASE, type Database, type Migration } from '../store';

export const atticMigration: Migration = {
  version: 7,
  sql: `CREATE TABLE removed_worktrees (
          id TEXT PRIMARY KEY,
          repository TEXT NOT NULL, -- its common git folder
          removed_at INTEGER NOT NULL,
          saved TEXT NOT NULL -- a SavedWorktree
        ) STRICT`,
};

export interface SavedWorktree extends RemovedWorktree {
  repository: string;
  head: string | null;
  /** A commit on top of `head` with what was staged. */
  staged: string | null;
  /** Paths whose raw bytes are in the attic, and tracked ones that had been deleted. */
  kept: string[];
  deleted: string[];
  upstream: string | null;
  record: WorktreeRecord | undefined;
}

@singleton()
export class AtticTable {
  constructor(@inject(DATABASE) private readonly database: Database) {}

  add(saved: SavedWorktree): void {
    this.database
      .prepare('INSERT INTO removed_worktrees VALUES (?, ?, ?, ?)')
      .run(saved.id, saved.repository, saved.removedAt, JSON.stringify(saved));
  }

  /** The latest first. */
  of(repository: string): SavedWorktree[] {
    return this.select('repository = ? ORDER BY rowid DESC', repository);
  }

  removedBefore(time: number): SavedWorktree[] {
    return this.select('removed_at < ?', time);
  }

  remove(id: string): void {
    this.database.prepare('DELETE FROM removed_worktrees WHERE id = ?').run(id);
  }

  private select(condition: string, value: string | number): SavedWorktree[] {
    const rows = this.database
      .prepare<[string | number], string>(`SELECT saved FROM removed_worktrees WHERE ${condition}`)
      .pluck()
      .all(value);
    return rows.map((json) => JSON.parse(json) as SavedWorktree);
  }
}
