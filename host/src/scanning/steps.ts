import fs from 'node:fs';
import { messageOf, type Skimming } from '@belay/sdk';
import { isMissing } from '../base';
import { readLineFile, stampOf, type FilePlace, type SkippedLines } from './line-reader';

/** Going through one file, from the place that was stored for it. */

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
  skimming?: Skimming;
  /** `fromStart` says that the file is new, truncated or replaced. There is then no state. */
  digest(records: unknown[], state: State | undefined, fromStart: boolean): Digest<State> | Promise<Digest<State>>;
  onBytes?(bytes: number): void;
}

/** For a file that is not one of lines. `more` asks for another call. */
export type Polling<State> = (state: State | undefined) => Promise<Digest<State> & { more?: boolean }>;

export interface Row extends FilePlace {
  state: string | null;
  skipped: string | null;
}

/** A file's new place, and what is to be written with it. */
export interface Step {
  row: Row;
  digest?: Digest<unknown>;
}

const NOTHING_SKIPPED: Skipped = { corrupt: 0, tooLong: 0, torn: 0, unknown: 0 };
export const UNREAD: Row = { offset: 0, fingerprint: '', stamp: null, state: null, skipped: null };

/** A database changes in its log first. */
export function stampWithLog(file: string, stats: fs.Stats): string {
  const log = fs.statSync(`${file}-wal`, { throwIfNoEntry: false });
  return log?.size ? `${stampOf(stats)} ${stampOf(log)}` : stampOf(stats);
}

const stateIn = <State>(row: Row) => (row.state === null ? undefined : (JSON.parse(row.state) as State));
const stateOf = ({ state }: Digest<unknown>) => (state === undefined ? null : JSON.stringify(state));
const stored = (skipped: Skipped) => (Object.values(skipped).some(Boolean) ? JSON.stringify(skipped) : null);
export const skippedIn = (row: Row) => (row.skipped ? (JSON.parse(row.skipped) as Skipped) : NOTHING_SKIPPED);

export async function* stepsThroughLines<State>(file: string, from: Row, following: Following<State>) {
  let row = from;
  const batches = readLineFile(file, from, following.markers, following.skimming);
  for (const { records, fromStart, skipped, bytes, place } of batches) {
    const before = fromStart ? UNREAD : row;
    const digest = await following.digest(records, stateIn<State>(before), fromStart);
    const { corrupt, tooLong, unknown } = skippedIn(before);
    row = {
      ...place,
      state: stateOf(digest),
      skipped: stored({
        corrupt: corrupt + skipped.corrupt,
        tooLong: tooLong + skipped.tooLong,
        torn: skipped.torn,
        unknown: unknown + (digest.unknown ?? 0),
      }),
    };
    following.onBytes?.(bytes);
    yield { row, digest };
  }
}

export async function* stepsOfPolling<State>(file: string, from: Row, polling: Polling<State>) {
  const stats = fs.statSync(file);
  if (!stats.isFile()) throw new Error('it is not a file');
  const [stamp, fingerprint] = [stampWithLog(file, stats), String(stats.ino)];
  let row = from.fingerprint === fingerprint ? from : UNREAD;
  // A pass may meet again what an earlier one did not understand.
  const unknownBefore = skippedIn(row).unknown;
  for (let more = true, unknown = 0; more;) {
    const digest = await polling(stateIn<State>(row));
    more = digest.more ?? false;
    unknown += digest.unknown ?? 0;
    const skipped = stored({ ...NOTHING_SKIPPED, unknown: Math.max(unknown, unknownBefore) });
    row = { offset: 0, fingerprint, stamp: more ? null : stamp, state: stateOf(digest), skipped };
    yield { row, digest };
  }
}

/** A failure ends the steps with one that keeps the place, and says why. */
export async function* withFailureNoted(from: Row, steps: (from: Row) => AsyncIterable<Step>): AsyncGenerator<Step> {
  let row = from;
  try {
    for await (const step of steps(from)) {
      row = step.row;
      yield step;
    }
  } catch (error) {
    if (isMissing(error)) return;
    yield { row: { ...row, stamp: null, skipped: stored({ ...skippedIn(row), error: messageOf(error) }) } };
  }
}
