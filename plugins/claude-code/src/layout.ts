import type { Screen } from '@belay/sdk';

/**
 * The parts of the screen, as of 2.1.358. The CLI indents whatever the agent, a tool or a status line prints, so a
 * rule that starts in the first column is always its own. That is what tells a dialog from a reply that quotes one.
 */

export interface PromptBox {
  /** The rows of the conversation, or of a dialog, over the box. */
  above: readonly string[];
  draft: string;
  footer: readonly string[];
}

/** The top rule of the box carries the conversation's name. */
export const isRule = (row: string) => /^─+( .* ─+)?$/.test(row);
/** `!` replaces the pointer while the draft is a shell command. */
const FIRST_PROMPT_ROW = /^[❯!](\s|$)/;
const MARGIN = 2;

/** A placeholder or a suggestion is dim, but for its first cell, which may be drawn as the cursor. */
function isPlaceholder(screen: Screen, row: number): boolean {
  const first = screen.cell(row, MARGIN);
  return first.dim || (first.inverse && screen.cell(row, MARGIN + 1).dim);
}

export function promptBox(screen: Screen): PromptBox | undefined {
  const { rows } = screen;
  const bottom = rows.findLastIndex(isRule);
  const top = rows.findLastIndex((row, at) => at < bottom && isRule(row));
  const first = rows[top + 1] ?? '';
  const rest = rows.slice(top + 2, bottom);
  if (top < 0 || !FIRST_PROMPT_ROW.test(first) || rest.some((row) => /^\S/.test(row))) return undefined;

  const lines = isPlaceholder(screen, top + 1) ? [] : [first, ...rest].map((row) => row.slice(MARGIN));
  const draft = `${first.startsWith('!') ? '!' : ''}${lines.join('\n')}`.trim();
  return { above: rows.slice(0, top), draft, footer: rows.slice(bottom + 1) };
}

/** The last panel or entry of the conversation. Its head starts in the first column, as only a dashed divider also does. */
export function lastBlock(rows: readonly string[]): { head: string | undefined; body: readonly string[] } {
  const at = rows.findLastIndex((row) => /^[^\s╌]/.test(row));
  return { head: rows[at], body: rows.slice(at + 1) };
}

/** The dialog or menu at the end of these rows. One that is taller than the screen has lost its rule. */
export function panel(rows: readonly string[]): readonly string[] | undefined {
  const { head, body } = lastBlock(rows);
  // The first-run pages open with a picture that ends in a dotted line.
  return head === undefined || isRule(head) || head.startsWith('...') ? body : undefined;
}

export const paragraphs = (rows: readonly string[]): string[][] =>
  rows
    .map((row) => (row.startsWith('╌') ? '' : row))
    .join('\n')
    .split(/\n{2,}/)
    .map((paragraph) => paragraph.split('\n').filter(Boolean))
    .filter((paragraph) => paragraph.length > 0);
