import type { FileVersion } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import type { CheckoutLayout } from '../../checkouts';
import type { IndexEntry } from '../../git';
import { DATABASE, type Database } from '../../store';

export const MARKS_TABLE = `CREATE TABLE review_marks (
  checkout TEXT NOT NULL,
  path TEXT NOT NULL,
  repository TEXT NOT NULL, -- its common git folder
  branch TEXT,
  version TEXT NOT NULL, -- JSON
  previous TEXT, -- the version that this mark replaced, to go back to
  settled INTEGER NOT NULL,
  marked_at INTEGER NOT NULL,
  PRIMARY KEY (checkout, path)
) STRICT;
CREATE INDEX review_marks_by_repository ON review_marks (repository, path)`;

/**
 * A content that was reviewed. It is settled once the base holds it or its checkout is gone: nothing is compared with
 * it any more, and it only tells that this very content has been read.
 */
export interface Mark extends IndexEntry {
  checkout: string;
  branch: string | null;
  previous: FileVersion;
  settled: boolean;
}

type Row = Pick<Mark, 'checkout' | 'path' | 'branch'> & { version: string; previous: string | null; settled: number };

const stored = (version: FileVersion) => JSON.stringify(version && { id: version.id, mode: version.mode });
const loaded = (json: string | null) => JSON.parse(json ?? 'null') as FileVersion;

@singleton()
export class MarkTable {
  constructor(@inject(DATABASE) private readonly database: Database) {}

  /** Of all its checkouts. */
  inRepository({ commonDir }: CheckoutLayout): Mark[] {
    return this.database
      .prepare<[string], Row>(
        'SELECT checkout, path, branch, version, previous, settled FROM review_marks WHERE repository = ?',
      )
      .all(commonDir)
      .map((row) => ({
        ...row,
        version: loaded(row.version),
        previous: loaded(row.previous),
        settled: row.settled === 1,
      }));
  }

  put({ checkout, commonDir }: CheckoutLayout, entries: readonly IndexEntry[], branch: string | null): void {
    const put = this.database.prepare(
      `INSERT INTO review_marks VALUES (?, ?, ?, ?, ?, NULL, 0, ?)
       ON CONFLICT DO UPDATE SET
         previous = CASE WHEN settled THEN NULL WHEN version = excluded.version THEN previous ELSE version END,
         repository = excluded.repository, branch = excluded.branch, version = excluded.version,
         settled = 0, marked_at = excluded.marked_at`,
    );
    this.each(entries, (path, version) => put.run(checkout, path, commonDir, branch, version, Date.now()));
  }

  /** In every checkout of the repository, or the mark would come straight back from one of them. */
  withdraw({ commonDir }: CheckoutLayout, entries: readonly IndexEntry[]): void {
    const same = 'repository = ? AND path = ? AND version = ?';
    const drop = this.database.prepare(`DELETE FROM review_marks WHERE ${same} AND previous IS NULL`);
    const stepBack = this.database.prepare(`UPDATE review_marks SET version = previous, previous = NULL WHERE ${same}`);
    this.each(entries, (path, version) => [drop, stepBack].map((step) => step.run(commonDir, path, version)));
  }

  settle(checkout: string, entries: readonly IndexEntry[]): void {
    const settle = this.database.prepare(
      'UPDATE review_marks SET settled = 1 WHERE checkout = ? AND path = ? AND version = ?',
    );
    this.each(entries, (path, version) => settle.run(checkout, path, version));
  }

  settleAll(checkout: string): void {
    this.database.prepare('UPDATE review_marks SET settled = 1 WHERE checkout = ?').run(checkout);
  }

  dropSettledBefore(time: number): void {
    this.database.prepare('DELETE FROM review_marks WHERE settled AND marked_at < ?').run(time);
  }

  private each(entries: readonly IndexEntry[], write: (path: string, version: string) => unknown): void {
    if (entries.length > 0)
      this.database.transaction(() => entries.map(({ path, version }) => write(path, stored(version))))();
  }
}
