import type { Screen } from '@belay/sdk';

/**
 * 1.19.5 draws messages, dialogs and the prompt box alike, as panels with a bar down their left side. A dialog takes
 * the prompt box's place, so only the lowest panel is live: whatever stands above it is conversation.
 */
export interface Panel {
  /** The screen row of its first line. */
  top: number;
  /** What stands right of the bar, row by row. */
  lines: string[];
  /** The hints under it, which only the prompt box has. */
  footer: string | undefined;
}

const BAR = '┃';
const BOTTOM_EDGE = /^ *╹▀+/;
/** The last of the hints under the prompt box, which ends where the box does. */
const LAST_HINT = /^.*( commands|esc (again to )?interrupt|esc exit shell mode)/m;

const barOf = (row = '') => (row.trimStart().startsWith(BAR) ? row.indexOf(BAR) : -1);

export function lowestPanel({ rows }: Screen): Panel | undefined {
  const bottom = rows.findLastIndex((row) => barOf(row) >= 0);
  if (bottom < 0) return undefined;
  const bar = barOf(rows[bottom]);
  const top = rows.slice(0, bottom).findLastIndex((row) => barOf(row) !== bar) + 1;
  const [edge = '', ...below] = rows.slice(bottom + 1);
  const footer = below.slice(0, 3).join('\n');
  // A wide terminal has a sidebar to the right of the box. A transparent theme draws no edge.
  const width = (BOTTOM_EDGE.exec(edge) ?? LAST_HINT.exec(footer))?.[0].length;
  return {
    top,
    lines: rows.slice(top, bottom + 1).map((row) => row.slice(bar + 1, width)),
    footer: width === undefined ? undefined : footer,
  };
}

/** The words at the start of a line, without the hints or the sidebar that follow a wide gap. */
export function leadingText(line: string): string {
  return /^ {0,5}(\S.*?)( {3}|$)/.exec(line)?.[1] ?? '';
}
