import type { IBuffer } from '@xterm/xterm';

/** Enough lines to tell one place from another in repetitive output. */
const ANCHOR_LINES = 8;

/** The place that someone has scrolled to, in terms that outlast a rebuilt buffer. */
export interface ScrollAnchor {
  lines: string[];
  fromBottom: number;
}

const textAt = (buffer: IBuffer, line: number) => buffer.getLine(line)?.translateToString(true) ?? '';

/** Nothing for a view at the bottom, which follows the output. */
export function captureAnchor(buffer: IBuffer): ScrollAnchor | undefined {
  const fromBottom = buffer.baseY - buffer.viewportY;
  if (fromBottom === 0) return undefined;
  // Only history is sure to stay as it is.
  const length = Math.min(ANCHOR_LINES, fromBottom);
  return { fromBottom, lines: Array.from({ length }, (_, offset) => textAt(buffer, buffer.viewportY + offset)) };
}

/** The line at which the anchor's text now starts, nearest to its old distance from the bottom. */
export function findAnchor(buffer: IBuffer, { lines, fromBottom }: ScrollAnchor): number | undefined {
  const startsAt = (line: number) =>
    line >= 0 && line <= buffer.baseY && lines.every((text, offset) => textAt(buffer, line + offset) === text);
  const expected = Math.max(0, buffer.baseY - fromBottom);
  for (let distance = 0; distance <= buffer.baseY; distance++) {
    const found = [expected - distance, expected + distance].find(startsAt);
    if (found !== undefined) return found;
  }
  return undefined;
}
