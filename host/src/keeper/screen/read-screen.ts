import type { ScreenFrame, StyledRun } from '@belay/sdk';
import type { IBuffer, IBufferCell, IBufferLine, Terminal } from '@xterm/headless';
import { internalsOf } from './xterm-internals';

function trimBlanks(text: string): string {
  let end = text.length;
  while (text[end - 1] === ' ') end -= 1;
  return text.slice(0, end);
}

interface Reading {
  /** A line can be longer: xterm keeps the cells that narrowing the alternate screen has cut off. */
  cols: number;
  cell: IBufferCell;
  runs: StyledRun[];
}

function readRow(line: IBufferLine, row: number, { cols, cell, runs }: Reading): string {
  let text = '';
  for (let x = 0; x < cols; x += Math.max(1, cell.getWidth())) {
    line.getCell(x, cell);
    const start = text.length;
    text += cell.getChars() || ' ';
    const [dim, bold, inverse] = [cell.isDim() !== 0, cell.isBold() !== 0, cell.isInverse() !== 0];
    if (!dim && !bold && !inverse) continue;
    const last = runs.at(-1);
    const continues = last?.row === row && last.end === start;
    if (continues && last.dim === dim && last.bold === bold && last.inverse === inverse) last.end = text.length;
    else runs.push({ row, start, end: text.length, dim, bold, inverse });
  }
  return trimBlanks(text);
}

export function readFrame(terminal: Terminal, title: string): ScreenFrame {
  const buffer = terminal.buffer.active;
  const cell = buffer.getNullCell();
  const runs: StyledRun[] = [];
  const rows = Array.from({ length: terminal.rows }, (_, row) => {
    const line = buffer.getLine(buffer.baseY + row);
    return line ? readRow(line, row, { cols: terminal.cols, cell, runs }) : '';
  });
  const cursor = { row: buffer.cursorY, column: buffer.cursorX, visible: !internalsOf(terminal).cursor.hidden };
  return { rows, runs, columns: terminal.cols, cursor, title };
}

/** Adds a buffer's rows to `lines`, and drops the blank ones at the end. */
function addRows(lines: string[], buffer: IBuffer, { cols, whole }: { cols: number; whole: boolean }): void {
  for (let y = whole ? 0 : buffer.baseY; y < buffer.length; y++) {
    const line = buffer.getLine(y);
    const text = line?.translateToString(true, 0, cols) ?? '';
    lines.push(whole && line?.isWrapped ? (lines.pop() ?? '') + text : text);
  }
  while (lines.at(-1)?.trim() === '') lines.pop();
}

/** The rows as they show. */
export function readText({ buffer, cols }: Terminal): string {
  const lines: string[] = [];
  addRows(lines, buffer.active, { cols, whole: false });
  return lines.map(trimBlanks).join('\n');
}

/** The `older` lines, then all that xterm holds. Wrapped lines are whole again. */
export function readTextWithHistory({ buffer, cols }: Terminal, older: readonly string[]): string {
  const lines = [...older];
  for (const each of buffer.active.type === 'alternate' ? [buffer.normal, buffer.active] : [buffer.active])
    addRows(lines, each, { cols, whole: true });
  return lines.map(trimBlanks).join('\n');
}
