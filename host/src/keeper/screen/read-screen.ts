import type { ScreenFrame, StyledRun } from '@belay/sdk';
import type { IBufferCell, IBufferLine, Terminal } from '@xterm/headless';
import { internalsOf } from './xterm-internals';

const trimBlanks = (text: string) => text.slice(0, text.search(/(?<! ) *$/));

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

/** The rows as they show. With `history`, what scrolled away comes first and wrapped lines are whole again. */
export function readText({ buffer, cols }: Terminal, history: boolean): string {
  const buffers = history && buffer.active.type === 'alternate' ? [buffer.normal, buffer.active] : [buffer.active];
  const lines: string[] = [];
  for (const each of buffers) {
    for (let y = history ? 0 : each.baseY; y < each.length; y++) {
      const line = each.getLine(y);
      const text = line?.translateToString(true, 0, cols) ?? '';
      lines.push(history && line?.isWrapped ? (lines.pop() ?? '') + text : text);
    }
    while (lines.at(-1)?.trim() === '') lines.pop();
  }
  return lines.map(trimBlanks).join('\n');
}
