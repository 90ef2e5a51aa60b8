import type { Screen } from '@belay/sdk';

/** The box that prompts are typed in, as of 0.177.3. A dialog or a menu takes its place. */
export interface Composer {
  /** The first row of the last entry over it. */
  lastEntry: string;
  /** Undefined where the box is not empty, yet shows no text. */
  draft: string | undefined;
  footer: readonly string[];
}

/** In some terminals the box stands between two rules. */
const isRule = (row: string) => /^─+$/.test(row);
/** Whatever the agent or a tool prints is indented, so a mark in the first column is Codex's own. */
const isHead = (row: string) => /^\S/.test(row) && !isRule(row);
/** `!` replaces the pointer while the draft is a shell command. */
const POINTER = /^[›»!](\s|$)/;
const MARGIN = 2;

/** The composer, provided that it has the keys: the cursor is in it, and its pointer is not dim as a sent prompt's is. */
export function composerOf(screen: Screen): Composer | undefined {
  const { rows, cursor } = screen;
  const top = rows.findLastIndex(isHead);
  const first = rows[top] ?? '';
  if (!POINTER.test(first) || screen.cell(top, 0).dim || !cursor.visible || cursor.row < top) return undefined;

  const below = rows.findIndex((row, at) => at > cursor.row && (row === '' || isRule(row)));
  const end = below < 0 ? rows.length : below;
  const lines = rows.slice(top, end).map((row) => row.slice(MARGIN));
  const text = `${first.startsWith('!') ? '!' : ''}${lines.join('\n')}`.trim();
  const showsPlaceholder = first[0] !== '!' && cursor.column === MARGIN && screen.cell(top, MARGIN).dim;
  return {
    lastEntry: rows.slice(0, top).findLast(isHead) ?? '',
    draft: showsPlaceholder ? '' : text || undefined,
    footer: rows.slice(end),
  };
}
