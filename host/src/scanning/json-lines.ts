/** Picking the wanted records out of a block of JSON lines, without decoding the rest. */

const [NEWLINE, SPACE, OPEN, CLOSE] = [0x0a, 0x20, 0x7b, 0x7d];
const BOM = Buffer.from('\uFEFF');

export interface Picked {
  records: unknown[];
  corrupt: number;
}

/** Says whether a range holds a marker. The ranges must come in order, so that each search runs once over the block. */
function markerSearch(block: Buffer, markers: readonly Buffer[]): (start: number, end: number) => boolean {
  const searches = markers.map((marker) => ({ marker, hit: -1 }));
  return (start, end) =>
    searches.some((search) => {
      if (search.hit < start) {
        const hit = block.indexOf(search.marker, start);
        search.hit = hit < 0 ? Infinity : hit;
      }
      return search.hit < end;
    });
}

/**
 * Parses the lines that hold one of the markers, or all where there is no marker. Any other line is only checked for
 * its outer braces, which notices one that was cut short or overwritten.
 */
export function pickRecords(block: Buffer, markers: readonly Buffer[]): Picked {
  const picked: Picked = { records: [], corrupt: 0 };
  const isMarked = markerSearch(block, markers);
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
    else if (markers.length === 0 || isMarked(start, end)) {
      try {
        picked.records.push(JSON.parse(block.toString('utf8', start, end)));
      } catch {
        picked.corrupt++;
      }
    }
  }
  return picked;
}
