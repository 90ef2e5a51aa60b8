import type { Screen } from '@belay/sdk';

/** The prompt box, which omp calls the composer. Its shape is a setting; these are as of 18.2.3. */
export interface Composer {
  /** The row where its text begins. */
  first: number;
  /** Nothing where that cannot be read. */
  draft: string | undefined;
}

/** `band`, the default, has a corner before the first line. `claude` and `borderless` have a pointer. */
const GUTTER = /^(╰─|❯)( |$)/;
/** `box` has the last line inside its lower edge. */
const BOX_EDGE = /^╰─ .*─╯$/;
const BOX_MARGIN = 3;

function boxed(rows: readonly string[], last: number) {
  const first = rows.findLastIndex((row, at) => at < last && !row.startsWith('│')) + 1;
  const lines = rows.slice(first, last + 1).map((row) => row.slice(BOX_MARGIN).replace(/ *(│|─╯)$/, ''));
  return { first, lines };
}

function guttered(rows: readonly string[], first: number) {
  const indent = rows[first]?.startsWith('❯') ? '  ' : '   ';
  const after = rows.findIndex((row, at) => at > first && row !== '' && !row.startsWith(indent));
  return { first, lines: rows.slice(first, after < 0 ? undefined : after).map((row) => row.slice(indent.length)) };
}

export function composerOn({ rows, cursor }: Screen): Composer | undefined {
  const at = rows.findLastIndex((row) => GUTTER.test(row));
  if (at < 0) return undefined;
  const { first, lines } = BOX_EDGE.test(rows[at] ?? '') ? boxed(rows, at) : guttered(rows, at);
  const draft = lines.join('\n').trim();
  // Keys go where the cursor is. Elsewhere, that is a menu over the prompt, or a draft of blank lines.
  return { first, draft: draft === '' && cursor.row !== first ? undefined : draft };
}
