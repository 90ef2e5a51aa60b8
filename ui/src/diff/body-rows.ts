import type { FileDiff, LineEdit } from '@belay/sdk';
import type { ReactNode } from 'react';
import type { Side } from './diff-file';

const CONTEXT_LINES = 3;
/** A bar that hides fewer would take as much room as the lines. */
const SMALLEST_GAP = 3;

/** Something that stands below a line, such as a comment. */
export interface LineNote {
  id: string;
  path: string;
  side: Side;
  line: number;
  content: ReactNode;
}

export interface Line {
  kind: 'context' | 'removed' | 'added';
  before?: number;
  after?: number;
  text: string;
  /** The line that it replaced, or that replaced it. */
  opposite?: string;
  /** It is a changed last line, with no newline after it. */
  unended?: boolean;
}

/** First and last of a run of unchanged lines, by their old numbers, which stay the same while an agent works. */
export type Span = readonly [first: number, last: number];

export type BodyRow =
  /** One line, or side by side two. `edit` is set where one begins. */
  | { type: 'lines'; lines: (Line | undefined)[]; edit?: LineEdit }
  | { type: 'gap'; span: Span; hasAbove: boolean; hasBelow: boolean }
  | { type: 'note'; id: string };

interface Look {
  split: boolean;
  revealed: readonly Span[];
  notes: readonly Pick<LineNote, 'id' | 'side' | 'line'>[];
}

const splitLines = (text: string) => text.match(/[^\n]*\n|[^\n]+/g) ?? [];
const bare = (line = '') => line.replace(/\r?\n$/, '');

/** A CR shows only where it is what changed. */
function changedLine(kind: Line['kind'], side: Side, number: number, line: string, other?: string): Line {
  const shown = (own: string, against?: string) =>
    own.endsWith('\r\n') && against?.endsWith('\n') && !against.endsWith('\r\n') ? own.slice(0, -1) : bare(own);
  const opposite = other === undefined ? undefined : shown(other, line);
  return { kind, [side]: number, text: shown(line, other), opposite, unended: !line.endsWith('\n') };
}

function editRows(edit: LineEdit, before: string[], after: string[], split: boolean): BodyRow[] {
  const old = before.slice(edit.beforeStart - 1, edit.beforeStart - 1 + edit.removed);
  const fresh = after.slice(edit.afterStart - 1, edit.afterStart - 1 + edit.added);
  const removed = old.map((line, at) => changedLine('removed', 'before', edit.beforeStart + at, line, fresh[at]));
  const added = fresh.map((line, at) => changedLine('added', 'after', edit.afterStart + at, line, old[at]));
  const rows = split
    ? Array.from({ length: Math.max(old.length, fresh.length) }, (_, at) => [removed[at], added[at]])
    : [...removed, ...added].map((line) => [line]);
  return rows.map((lines, at) => ({ type: 'lines', lines, edit: at === 0 ? edit : undefined }));
}

/** The unchanged lines between two edits. `shift` turns an old number into a new one. */
function contextRows([first, last]: Span, shift: number, { before, after }: Record<Side, string[]>, look: Look) {
  const around = (line: number): Span => [line - CONTEXT_LINES, line + CONTEXT_LINES];
  const spans = [
    ...(first > 1 || shift !== 0 ? [around(first - 1)] : []),
    ...(last < before.length || last + shift < after.length ? [around(last + 1)] : []),
    ...look.revealed,
    ...look.notes.map(({ side, line }) => around(side === 'before' ? line : line - shift)),
  ];
  const rows: BodyRow[] = [];
  const show = (number: number) => {
    const line = (text?: string): Line => ({
      kind: 'context',
      before: number,
      after: number + shift,
      text: bare(text),
    });
    const fresh = line(after[number + shift - 1]);
    rows.push({ type: 'lines', lines: look.split ? [line(before[number - 1]), fresh] : [fresh] });
  };
  for (let number = first; number <= last;) {
    const open = spans.filter(([, end]) => end >= number).map(([start]) => start);
    const next = Math.min(last + 1, ...open);
    if (next - number < SMALLEST_GAP) {
      show(number++);
      continue;
    }
    rows.push({ type: 'gap', span: [number, next - 1], hasAbove: number + shift > 1, hasBelow: next <= before.length });
    number = next;
  }
  return rows;
}

/** The rows of one file's text: its edits, the context that shows, a gap for the rest, and notes below their lines. */
export function bodyRows(text: NonNullable<FileDiff['text']>, look: Look): BodyRow[] {
  const sides = { before: splitLines(text.before), after: splitLines(text.after) };
  const parts: BodyRow[][] = [];
  let [next, shift] = [1, 0];
  for (const edit of text.edits) {
    parts.push(contextRows([next, edit.beforeStart - 1], shift, sides, look));
    parts.push(editRows(edit, sides.before, sides.after, look.split));
    next = edit.beforeStart + edit.removed;
    shift += edit.added - edit.removed;
  }
  parts.push(contextRows([next, sides.before.length], shift, sides, look));

  return parts.flat().flatMap((row) => {
    if (row.type !== 'lines') return row;
    const notes = look.notes.filter(({ side, line }) => row.lines.some((each) => each?.[side] === line));
    return [row, ...notes.map(({ id }): BodyRow => ({ type: 'note', id }))];
  });
}
