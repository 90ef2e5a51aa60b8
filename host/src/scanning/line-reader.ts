import { hash } from 'node:crypto';
import fs from 'node:fs';
import type { Skimming } from '@belay/sdk';
import { Byte } from './json-bytes';
import { lineFilter, pickRecords, type LineFilter } from './json-lines';

/** Reading what was added to a file of JSON lines, in bounded memory. It blocks, so it belongs in the worker. */

const BLOCK_BYTES = 1024 * 1024;
/** A line takes about five times its size to parse. One that is longer than this is skipped. */
const MAX_LINE_BYTES = 16 * 1024 * 1024;
/** How much of each end of the part already read must be unchanged for the file to count as the same one. */
const FINGERPRINT_BYTES = 512;

/** Lines that were left out. `torn` is a last line without its end, which is read again once the file grows. */
export interface SkippedLines {
  corrupt: number;
  tooLong: number;
  torn: number;
}

export interface FilePlace {
  offset: number;
  fingerprint: string;
  /** The file's identity, size and time when it was read to its end. Null while more is to be read. */
  stamp: string | null;
}

export interface LineBatch {
  records: unknown[];
  /** It starts at the top, of a file that is new or was truncated or replaced. */
  fromStart: boolean;
  skipped: SkippedLines;
  bytes: number;
  /** Where to go on from. */
  place: FilePlace;
}

/** To a plugin that has changed how far it seeks markers, a file is another one, so that it gets what it had missed. */
const identityOf = ({ ino }: fs.Stats, { markersWithin }: Skimming = {}) =>
  markersWithin ? `${ino}/${markersWithin}` : String(ino);

export const stampOf = (stats: fs.Stats, skimming?: Skimming): string =>
  `${identityOf(stats, skimming)}:${stats.size}:${stats.mtimeMs}`;

// Nothing stays in it between two batches, so every reader can share it.
let sharedBlock: Buffer | undefined;

function readAt(fd: number, position: number, length: number, into?: Buffer): Buffer {
  const buffer = into ?? Buffer.allocUnsafe(length);
  return buffer.subarray(0, fs.readSync(fd, buffer, 0, Math.min(length, buffer.length), position));
}

function fingerprintOf(fd: number, identity: string, offset: number): string {
  const length = Math.min(offset, FINGERPRINT_BYTES);
  const parts = [Buffer.from(identity), readAt(fd, 0, length), readAt(fd, offset - length, length)];
  return hash('sha1', Buffer.concat(parts), 'base64');
}

function offsetToResume(fd: number, stats: fs.Stats, place: FilePlace | undefined, skimming?: Skimming): number {
  if (!place?.offset || place.offset > stats.size) return 0;
  // Written to without growing, so it was edited where it had been read already.
  const edited = place.stamp !== null && place.offset === stats.size && place.stamp !== stampOf(stats, skimming);
  return !edited && fingerprintOf(fd, identityOf(stats, skimming), place.offset) === place.fingerprint
    ? place.offset
    : 0;
}

/** The offset after the newline that ends the line going on at `from`, or the file's size where there is none. */
function endOfLine(fd: number, from: number, size: number): number {
  for (let at = from; at < size; at += BLOCK_BYTES) {
    const newline = readAt(fd, at, size - at, sharedBlock).indexOf(Byte.Newline);
    if (newline >= 0) return at + newline + 1;
  }
  return size;
}

/** The whole lines of the next block, or else one line: a long one, or the last. */
function readStretch(fd: number, offset: number, size: number, filter: LineFilter) {
  sharedBlock ??= Buffer.allocUnsafe(BLOCK_BYTES);
  const block = readAt(fd, offset, size - offset, sharedBlock);
  const skipped: SkippedLines = { corrupt: 0, tooLong: 0, torn: 0 };
  let lines = block.subarray(0, block.lastIndexOf(Byte.Newline) + 1);
  if (lines.length === 0) {
    const bytes = endOfLine(fd, offset + block.length, size) - offset;
    const ended = readAt(fd, offset + bytes - 1, 1)[0] === Byte.Newline;
    const torn = { records: [], bytes: 0, skipped: { ...skipped, torn: 1 } };
    if (bytes > MAX_LINE_BYTES) return ended ? { records: [], bytes, skipped: { ...skipped, tooLong: 1 } } : torn;
    lines = readAt(fd, offset, bytes);
    // A last line that parses lacks only its newline. Any other may still be being written.
    if (!ended && (lines.length === 0 || pickRecords(lines, lineFilter([])).corrupt > 0)) return torn;
  }
  const { records, corrupt } = pickRecords(lines, filter);
  return { records, bytes: lines.length, skipped: { ...skipped, corrupt } };
}

/** The records after `place` whose lines hold a marker, a block at a time. It always yields a last batch, if empty. */
export function* readLineFile(
  file: string,
  place: FilePlace | undefined,
  markers: readonly string[],
  skimming?: Skimming,
) {
  const filter = lineFilter(markers, skimming);
  // Without the flag, opening a pipe that has a transcript's name would wait for ever.
  const fd = fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
  try {
    const stats = fs.fstatSync(fd);
    // A folder opens too, and fails only when it is read.
    if (!stats.isFile()) throw new Error('it is not a file');
    let offset = offsetToResume(fd, stats, place, skimming);
    for (let done = false; !done;) {
      const fromStart = offset === 0;
      const stretch =
        offset < stats.size
          ? readStretch(fd, offset, stats.size, filter)
          : { records: [], bytes: 0, skipped: { corrupt: 0, tooLong: 0, torn: 0 } };
      offset += stretch.bytes;
      done = offset >= stats.size || stretch.skipped.torn > 0;
      const fingerprint = fingerprintOf(fd, identityOf(stats, skimming), offset);
      const batch: LineBatch = {
        ...stretch,
        fromStart,
        place: { offset, fingerprint, stamp: done ? stampOf(stats, skimming) : null },
      };
      yield batch;
    }
  } finally {
    fs.closeSync(fd);
  }
}
