/* eslint-disable no-control-regex -- these are escape sequences */

/**
 * A packed row is the UTF-8 that draws it, from the default pen back to the default pen, and then one of two marks.
 * It moves no cursor, so its lines wrap by themselves in a terminal of any width.
 */
export const LINE_ENDS = '\n';
export const LINE_GOES_ON = '\r';
/** An empty cell at the end of a row that wraps: it takes up room, and is no part of the text. */
const PADDING = '\0';

const PACKED_ROW = /[^\n\r]*[\n\r]/g;
const ALL_BUT_TEXT = /\x1b\[[\d;:]*[mK]|\x1b\][^\x1b]*\x1b\\|[\0\r]/g;

export const splitRows = (packed: string): string[] => packed.match(PACKED_ROW) ?? [];

/** Draws packed rows, and leaves the cursor at the start of the next. */
export function paintPacked(packed: string, cols: number): string {
  const painted = packed.replaceAll(LINE_GOES_ON, '').replaceAll(PADDING, ' ').replaceAll(LINE_ENDS, '\r\n');
  // Only running off the end of a row marks the next as wrapped, and a row of spaces does so from any column.
  return packed.endsWith(LINE_GOES_ON) ? `${painted}${' '.repeat(cols)}\r\x1b[${cols}X` : painted;
}

/** The text of each line. The last may be only the start of one. */
export function linesOfPacked(packed: string): string[] {
  const lines = packed.replace(ALL_BUT_TEXT, '').split(LINE_ENDS);
  return packed.endsWith(LINE_GOES_ON) ? lines : lines.slice(0, -1);
}
