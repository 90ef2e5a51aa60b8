import type { PullSummary } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { DATABASE, type Database, type Migration } from '../store';

export const pullsMigration: Migration = {
  version: 20,
  sql: `CREATE TABLE checkout_pulls (
          checkout TEXT PRIMARY KEY,
          branch TEXT NOT NULL, -- the local one
          pull TEXT NOT NULL, -- a PullSummary
          fetched_at INTEGER NOT NULL
        ) STRICT;
        CREATE TABLE told_merges (
          url TEXT NOT NULL,
          checkout TEXT NOT NULL,
          PRIMARY KEY (url, checkout)
        ) STRICT;
        CREATE TABLE github_answers (
          question TEXT PRIMARY KEY,
          answer TEXT NOT NULL,
          fetched_at INTEGER NOT NULL
        ) STRICT`,
};

export interface CheckoutPull {
  branch: string;
  pull: PullSummary;
  fetchedAt: number;
}

/** The pull request of each checkout, and the merges that its sessions have been told of. */
@singleton()
export class PullTable {
  constructor(@inject(DATABASE) private readonly database: Database) {}

  find(checkout: string): CheckoutPull | undefined {
    const row = this.database
      .prepare<[string], Omit<CheckoutPull, 'pull'> & { pull: string }>(
        'SELECT branch, pull, fetched_at AS fetchedAt FROM checkout_pulls WHERE checkout = ?',
      )
      .get(checkout);
    return row && { ...row, pull: JSON.parse(row.pull) as PullSummary };
  }

  save(checkout: string, branch: string, pull: PullSummary): void {
    this.database
      .prepare('INSERT OR REPLACE INTO checkout_pulls VALUES (?, ?, ?, ?)')
      .run(checkout, branch, JSON.stringify(pull), Date.now());
  }

  remove(checkout: string): void {
    this.database.prepare('DELETE FROM checkout_pulls WHERE checkout = ?').run(checkout);
  }

  /** Runs `tell` the first time only, in the transaction that records it. */
  tellOnce(url: string, checkout: string, tell: () => void): void {
    this.database.transaction(() => {
      if (this.database.prepare('INSERT OR IGNORE INTO told_merges VALUES (?, ?)').run(url, checkout).changes) tell();
    })();
  }
}
