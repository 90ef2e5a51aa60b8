import fs from 'node:fs';
import type { Skimming } from '@belay/sdk';
import { isMissing, KeyedQueue } from '../base';
import type { Database } from '../store';
import type { Scan } from './job';
import { stampOf } from './line-reader';
import { skippedIn, stampWithLog, stepsOfPolling, stepsThroughLines, UNREAD, withFailureNoted } from './steps';
import type { Following, Polling, Row, Skipped, Step } from './steps';

/** A job's places go in the database that holds what it made of them. */
export const PLACES_TABLE = `
  CREATE TABLE scan_places (
    job TEXT NOT NULL,
    path TEXT NOT NULL,
    offset INTEGER NOT NULL,
    fingerprint TEXT NOT NULL,
    stamp TEXT,
    state TEXT,
    skipped TEXT,
    PRIMARY KEY (job, path)
  ) WITHOUT ROWID;`;

/** The host waits for the lock with every terminal behind it, while each commit rewrites the index pages it touched. */
const ROWS_PER_TRANSACTION = 4000;

/**
 * One job's place in each of its files. Runs that share an instance may overlap, provided that all or none of them
 * are in the background.
 */
export class FollowedFiles {
  private readonly turns = new KeyedQueue();
  private pending = { rows: 0, places: new Map<string, Row>(), writes: [] as (() => void)[] };
  private readonly select;
  private readonly upsert;

  constructor(
    private readonly database: Database,
    private readonly job: string,
  ) {
    this.select = database.prepare<[string, string], Row>(
      'SELECT offset, fingerprint, stamp, state, skipped FROM scan_places WHERE job = ? AND path = ?',
    );
    this.upsert = database.prepare('INSERT OR REPLACE INTO scan_places VALUES (?, ?, ?, ?, ?, ?, ?)');
  }

  /** About how many bytes there are to read, or nothing for a file that is unchanged or gone. */
  unread(file: string, { polled, skimming }: { polled?: boolean; skimming?: Skimming } = {}): number | undefined {
    try {
      const stats = fs.statSync(file);
      const { stamp, offset } = this.placeOf(file);
      if (stamp === (polled ? stampWithLog(file, stats) : stampOf(stats, skimming))) return undefined;
      return stats.size > offset ? stats.size - offset : stats.size;
    } catch (error) {
      return isMissing(error) ? undefined : 0;
    }
  }

  /**
   * Reads a file of lines on to its end. One that cannot be read, or whose `digest` throws, is noted as skipped. Call
   * `flush` after the last.
   */
  follow<State>(file: string, scan: Scan, following: Following<State>): Promise<void> {
    return this.take(file, scan, (row) => stepsThroughLines(file, row, following));
  }

  /** The same for a database or a document, which the job opens itself. */
  poll<State>(file: string, scan: Scan, polling: Polling<State>): Promise<void> {
    return this.take(file, scan, (row) => stepsOfPolling(file, row, polling));
  }

  flush(): void {
    const { places, writes } = this.pending;
    if (places.size === 0) return;
    this.pending = { rows: 0, places: new Map(), writes: [] };
    this.database.transaction(() => {
      for (const write of writes) write();
      for (const [file, { offset, fingerprint, stamp, state, skipped }] of places) {
        this.upsert.run(this.job, file, offset, fingerprint, stamp, state, skipped);
      }
    })();
  }

  /** Of the files as they were last read. */
  skipped(): (Skipped & { path: string })[] {
    return this.database
      .prepare<[string], Row & { path: string }>('SELECT * FROM scan_places WHERE job = ? AND skipped IS NOT NULL')
      .all(this.job)
      .map((row) => ({ path: row.path, ...skippedIn(row) }));
  }

  paths(): string[] {
    return this.database.prepare<[string], string>('SELECT path FROM scan_places WHERE job = ?').pluck().all(this.job);
  }

  forget(file: string): void {
    this.database.prepare('DELETE FROM scan_places WHERE job = ? AND path = ?').run(this.job, file);
  }

  private placeOf(file: string): Row {
    return this.pending.places.get(file) ?? this.select.get(this.job, file) ?? UNREAD;
  }

  private take(file: string, scan: Scan, steps: (from: Row) => AsyncIterable<Step>): Promise<void> {
    return this.turns.run(file, async () => {
      for await (const { row, digest } of withFailureNoted(this.placeOf(file), steps)) {
        this.pending.places.set(file, row);
        if (digest) this.pending.writes.push(digest.write);
        this.pending.rows += 1 + (digest?.rows ?? 0);
        if (this.pending.rows >= ROWS_PER_TRANSACTION) this.flush();
        await scan.pause();
      }
    });
  }
}
