import type { Dialog, WaitingKind } from './readiness';
import type { Screen } from './screen';

/** How one dialog is known. Each pattern is tried on a row without its frame, selection mark and number. */
export interface DialogSign {
  kind: WaitingKind;
  asks: RegExp;
  /** Where given, a row below the question must match, so that a reply which quotes the question is no dialog. */
  choice?: RegExp;
}

const FRAME = /^[\s│┃]+|[\s│┃]+$/g;
const MARK = /^(?:[^\p{L}\p{N}\s[]{1,2}\s+)?(?:\d+\.\s+)?/u;

/** The last rows that hold anything, without the frame of a box that they stand in. */
export function bottomRows({ rows }: Screen, count: number): string[] {
  return rows
    .map((row) => row.replace(FRAME, ''))
    .filter(Boolean)
    .slice(-count);
}

/** Rows as one line, so that words match however a narrow terminal has wrapped them. */
export const unwrapped = (rows: readonly string[]): string => rows.join(' ').replace(/\s+/g, ' ').trim();

/** The first of `signs` that the rows show. */
export function findDialog(rows: readonly string[], signs: readonly DialogSign[]): Dialog | undefined {
  const texts = rows.map((row) => row.replace(MARK, ''));
  for (const { kind, asks, choice } of signs) {
    const at = texts.findLastIndex((text) => asks.test(text));
    const choices = texts.slice(at + 1).filter((text) => choice?.test(text));
    if (at >= 0 && (!choice || choices.length > 0)) return { kind, message: texts[at], choices };
  }
  return undefined;
}
