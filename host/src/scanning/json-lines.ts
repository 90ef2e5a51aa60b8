import type { Skimming } from '@belay/sdk';
import { Byte } from './json-bytes';
import { searchAnywhere, searchWithin, type Search } from './markers';
import { Skimmer } from './skim';

/** Picking the wanted records out of a block of JSON lines, without decoding the rest. */

const BOM = Buffer.from('\uFEFF');

export interface Picked {
  records: unknown[];
  corrupt: number;
}

/** How a job wants its lines read. */
export interface LineFilter {
  searchIn(block: Buffer): Search;
  parse(block: Buffer, start: number, end: number): unknown;
}

/** One serves all of a CLI's files. */
const skimmers = new WeakMap<readonly string[], Skimmer>();

function skimmerFor(fields: readonly string[]): Skimmer {
  const skimmer = skimmers.get(fields) ?? new Skimmer(fields);
  skimmers.set(fields, skimmer);
  return skimmer;
}

/** Without markers, every line is wanted. */
export function lineFilter(markers: readonly string[], { markersWithin, fields }: Skimming = {}): LineFilter {
  const skimmer = fields && skimmerFor(fields);
  const wanted = markers.map((marker) => Buffer.from(marker));
  const search = markersWithin ? searchWithin(wanted, markersWithin) : searchAnywhere(wanted);
  return {
    searchIn: markers.length === 0 ? () => () => true : search,
    parse: (block, start, end): unknown =>
      skimmer ? skimmer.read(block, start, end) : JSON.parse(block.toString('utf8', start, end)),
  };
}

/** Zeros are no space: a crash can leave them where a line was. */
const isBlank = (byte: Byte = Byte.Null) => byte > Byte.Null && byte <= Byte.Space;

const ZEROS = [Buffer.of(Byte.Null)];

/**
 * A line that is not wanted is only checked for its outer braces, which notices one that was cut, and for zeros. Those
 * can join the head of one line to the tail of another, and pass for part of a text.
 */
export function pickRecords(block: Buffer, filter: LineFilter): Picked {
  const picked: Picked = { records: [], corrupt: 0 };
  const isMarked = filter.searchIn(block);
  const holdsZeros = searchAnywhere(ZEROS)(block);
  for (let next = 0; next < block.length;) {
    let start = next;
    let end = block.indexOf(Byte.Newline, start);
    if (end < 0) end = block.length;
    next = end + 1;

    if (block[start] === BOM[0] && block.subarray(start, start + BOM.length).equals(BOM)) start += BOM.length;
    while (start < end && isBlank(block[start])) start++;
    while (start < end && isBlank(block[end - 1])) end--;
    if (start === end) continue;

    if (block[start] !== Byte.Open || block[end - 1] !== Byte.Close || holdsZeros(start, end)) picked.corrupt++;
    else if (isMarked(start, end)) {
      try {
        picked.records.push(filter.parse(block, start, end));
      } catch {
        picked.corrupt++;
      }
    }
  }
  return picked;
}
