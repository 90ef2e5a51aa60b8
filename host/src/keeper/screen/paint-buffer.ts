import type { IBuffer, IBufferLine } from '@xterm/headless';
import type { PenWriter } from './pen-writer';
import type { Cell } from './xterm-internals';

interface Canvas {
  cols: number;
  pen: PenWriter;
  /** Reused for every read, since a snapshot visits hundreds of thousands of cells. */
  cell: Cell;
}

/** Cells that were never written stay so: as spaces they would turn up in copied text and in reflow. */
function paintRow(line: IBufferLine, { cols, pen, cell }: Canvas): string {
  let painted = '';
  let skipped = 0;
  for (let x = 0; x < cols;) {
    line.getCell(x, cell);
    const chars = cell.getChars();
    if (chars === '' && cell.isBgDefault()) {
      skipped += 1;
      x += 1;
      continue;
    }
    if (skipped > 0) painted += `\x1b[${skipped}C`;
    painted += pen.use(cell);
    if (chars === '') {
      const start = x;
      const { bg } = cell;
      do x += 1;
      while (x < cols && line.getCell(x, cell) && cell.getChars() === '' && cell.bg === bg);
      skipped = x - start;
      painted += `\x1b[${skipped}X`;
    } else {
      painted += chars;
      skipped = 0;
      x += Math.max(1, cell.getWidth());
    }
  }
  return painted;
}

/** Moves to the next row by running off the end of this one, which is the only way to mark it as wrapped. */
function wrapFrom(line: IBufferLine, { cols, pen, cell }: Canvas): string {
  const endsWide = line.getCell(cols - 2, cell)?.getWidth() === 2;
  line.getCell(cols - 1, cell);
  const cleanNextRow = () => `${pen.reset()}\r\x1b[X`;
  if (endsWide || cell.getChars() !== '') return `${pen.reset()} ${cleanNextRow()}`;
  return `${pen.reset()}\x1b[${cols}G  \x1b[A\x1b[${cols}G${pen.use(cell)}\x1b[X\x1b[B${cleanNextRow()}`;
}

interface Extent {
  first: number;
  /** The row after the last. */
  end?: number;
  cols: number;
  pen: PenWriter;
}

/** Draws a buffer from row `first` on, onto a blank terminal of its size whose cursor is at home. */
export function paintBuffer(buffer: IBuffer, { first, end = buffer.length, cols, pen }: Extent) {
  const canvas = { cols, pen, cell: buffer.getNullCell() as Cell };
  let painted = '';
  let above: IBufferLine | undefined;
  for (let y = first; y < end; y++) {
    const line = buffer.getLine(y);
    if (!line) break;
    // A new row takes the pen's background, so the pen is lifted first.
    if (above) painted += line.isWrapped ? wrapFrom(above, canvas) : `${pen.reset()}\r\n`;
    painted += paintRow(line, canvas);
    above = line;
  }
  return painted + pen.reset();
}
