import fs from 'node:fs';
import { messageOf } from '@belay/sdk';
import { isMissing, KeyedQueue } from '../base';
import type { Database } from '../store';
import type { Scan } from './job';
import { readLineFile, stampOf, type FilePlace, type SkippedLines } from './line-reader';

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
const ROWS_PER_TRANSACTION = 1000;

export interface Skipped extends SkippedLines {
  /** Records that the job did not understand. */
  unknown: number;
  /** Why the rest of the file could not be read. It is tried again by each scan. */
  error?: string;
}

/** What a job makes of a batch. */
export interface Digest<State> {
  /** Plain JSON, handed back with the file's next batch, also after a restart. */
  state?: State;
  unknown?: number;
  /** About how many rows `write` writes. */
  rows: number;
  /** Runs a little later, in one transaction with the file's new place. */
  write: () => void;
}

export interface Following<State> {
  /** Only lines that hold one of these are parsed, or all where there is none. */
  markers: readonly string[];
  /** `fromStart` says that the file is new, truncated or replaced. There is then no state. */
  digest(records: unknown[], state: State | undefined, fromStart: boolean): Digest<State> | Promise<Digest<State>>;
  onBytes?(bytes: number): void;
}

interface Row extends FilePlace {
  state: string | null;
  skipped: string | null;
}

const NOTHING_SKIPPED: Skipped = { corrupt: 0, tooLong: 0, torn: 0, unknown: 0 };
const UNREAD: Row = { offset: 0, fingerprint: '', stamp: null, state: null, skipped: null };

const stored = (skipped: Skipped) => (Object.values(skipped).some(Boolean) ? JSON.stringify(skipped) : null);
const skippedIn = (row: Row) => (row.skipped ? (JSON.parse(row.skipped) as Skipped) : NOTHING_SKIPPED);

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
  unread(file: string): number | undefined {
    try {
      const stats = fs.statSync(file);
      const { stamp, offset } = this.placeOf(file);
      if (stamp === stampOf(stats)) return undefined;
      return stats.size > offset ? stats.size - offset : stats.size;
    } catch (error) {
      return isMissing(error) ? undefined : 0;
    }
  }

  /** Reads on to the end. A file that cannot be read, or whose `digest` throws, is noted as skipped. Call `flush` after the last. */
  follow<State>(file: string, scan: Scan, following: Following<State>): Promise<void> {
    return this.turns.run(file, async () => {
      for await (const [row, digest] of this.digests(file, following)) {
        this.pending.places.set(file, row);
        if (digest) this.pending.writes.push(digest.write);
        this.pending.rows += 1 + (digest?.rows ?? 0);
        if (this.pending.rows >= ROWS_PER_TRANSACTION) this.flush();
        await scan.pause();
      }
    });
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

  private async *digests<State>(file: string, following: Following<State>): AsyncGenerator<[Row, Digest<State>?]> {
    let row = this.placeOf(file);
    try {
      for (const { records, fromStart, skipped, bytes, place } of readLineFile(file, row, following.markers)) {
        const before = fromStart ? UNREAD : row;
        const state = before.state === null ? undefined : (JSON.parse(before.state) as State);
        const digest = await following.digest(records, state, fromStart);
        const { corrupt, tooLong, unknown } = skippedIn(before);
        row = {
          ...place,
          state: digest.state === undefined ? null : JSON.stringify(digest.state),
          skipped: stored({
            corrupt: corrupt + skipped.corrupt,
            tooLong: tooLong + skipped.tooLong,
            torn: skipped.torn,
            unknown: unknown + (digest.unknown ?? 0),
          }),
        };
        following.onBytes?.(bytes);
        yield [row, digest];
      }
    } catch (error) {
      if (isMissing(error)) return;
      yield [{ ...row, stamp: null, skipped: stored({ ...skippedIn(row), error: messageOf(error) }) }];
    }
  }
}
