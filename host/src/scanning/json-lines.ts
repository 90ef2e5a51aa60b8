import type { Skimming } from '@belay/sdk';
import { Skimmer } from './skim';
import { literally } from './template';

/** Picking the wanted records out of a block of JSON lines, without decoding the rest. */

const [NEWLINE, SPACE, OPEN, CLOSE] = [0x0a, 0x20, 0x7b, 0x7d];
const BOM = Buffer.from('\uFEFF');

export interface Picked {
  records: unknown[];
  corrupt: number;
}

/** Says whether a line of one block holds a marker. The lines must come in order. */
type Search = (start: number, end: number) => boolean;

/** How a job wants its lines read. */
export interface LineFilter {
  searchIn(block: Buffer): Search;
  parse(block: Buffer, start: number, end: number): unknown;
}

/** Each marker is searched for once over the block. */
function searchAnywhere(markers: readonly string[]): LineFilter['searchIn'] {
  const markerBytes = markers.map((marker) => Buffer.from(marker));
  return (block) => {
    const searches = markerBytes.map((marker) => ({ marker, hit: -1 }));
    return (start, end) =>
      searches.some((search) => {
        if (search.hit < start) {
          const hit = block.indexOf(search.marker, start);
          search.hit = hit < 0 ? Infinity : hit;
        }
        return search.hit < end;
      });
  };
}

/** Latin-1 has one character for each byte, so it takes no decoding. */
function searchWithin(markers: readonly string[], bytes: number): LineFilter['searchIn'] {
  const pattern = new RegExp(markers.map(literally).join('|'));
  return (block) => (start, end) => pattern.test(block.toString('latin1', start, Math.min(end, start + bytes)));
}

/** What one has learnt of a CLI's lines serves all its files. */
const skimmers = new WeakMap<readonly string[], Skimmer>();

function skimmerFor(fields: readonly string[]): Skimmer {
  const skimmer = skimmers.get(fields) ?? new Skimmer(fields);
  skimmers.set(fields, skimmer);
  return skimmer;
}

/** Without markers, every line is wanted. */
export function lineFilter(markers: readonly string[], { markersWithin, fields }: Skimming = {}): LineFilter {
  const skimmer = fields && skimmerFor(fields);
  const search = markersWithin ? searchWithin(markers, markersWithin) : searchAnywhere(markers);
  return {
    searchIn: markers.length === 0 ? () => () => true : search,
    parse: (block, start, end): unknown =>
      skimmer ? skimmer.read(block, start, end) : JSON.parse(block.toString('utf8', start, end)),
  };
}

/** A line that is not wanted is only checked for its outer braces, which notices one that was cut or overwritten. */
export function pickRecords(block: Buffer, filter: LineFilter): Picked {
  const picked: Picked = { records: [], corrupt: 0 };
  const isMarked = filter.searchIn(block);
  const isBlank = (at: number) => block[at] !== 0 && (block[at] ?? 0) <= SPACE;
  for (let next = 0; next < block.length;) {
    let start = next;
    let end = block.indexOf(NEWLINE, start);
    if (end < 0) end = block.length;
    next = end + 1;

    if (block[start] === BOM[0] && block.subarray(start, start + BOM.length).equals(BOM)) start += BOM.length;
    while (start < end && isBlank(start)) start++;
    while (start < end && isBlank(end - 1)) end--;
    if (start === end) continue;

    if (block[start] !== OPEN || block[end - 1] !== CLOSE) picked.corrupt++;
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
