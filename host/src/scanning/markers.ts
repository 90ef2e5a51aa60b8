/** Telling which lines of a block hold a marker, without decoding them. */

/** Says whether a line of one block holds a marker. The lines must come in order. */
export type Search = (start: number, end: number) => boolean;

/** Each marker is searched for once over the block. */
export function searchAnywhere(markers: readonly Buffer[]): (block: Buffer) => Search {
  return (block) => {
    const searches = markers.map((marker) => ({ marker, hit: -1 }));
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

const PAIRS = 4096;
const pairEndingAt = (bytes: Buffer, at: number) => (((bytes[at - 1] ?? 0) << 5) ^ (bytes[at] ?? 0)) & (PAIRS - 1);

function holdsAt(block: Buffer, start: number, end: number, marker: Buffer): boolean {
  if (start + marker.length > end) return false;
  let same = 0;
  while (same < marker.length && block[start + same] === marker[same]) same++;
  return same === marker.length;
}

/**
 * Only the first `bytes` of each line are searched, by Wu and Manber's method: the last two bytes of a window that is
 * as wide as the shortest marker say how far it can move before any marker could fill it.
 */
export function searchWithin(markers: readonly Buffer[], bytes: number): (block: Buffer) => Search {
  const width = Math.min(256, ...markers.map(({ length }) => length));
  const steps = new Uint8Array(PAIRS).fill(width - 1);
  for (const marker of markers) {
    for (let at = 1; at < width; at++) {
      const pair = pairEndingAt(marker, at);
      steps[pair] = Math.min(steps[pair] ?? 0, width - 1 - at);
    }
  }
  return (block) => (start, lineEnd) => {
    const end = Math.min(lineEnd, start + bytes);
    for (let last = start + width - 1, step: number; last < end; last += step || 1) {
      step = steps[pairEndingAt(block, last)] ?? 0;
      if (step > 0) continue;
      for (const marker of markers) if (holdsAt(block, last - width + 1, end, marker)) return true;
    }
    return false;
  };
}
