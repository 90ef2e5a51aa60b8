import { LINE_ENDS, LINE_GOES_ON } from './packed-rows';
import { linkSequence, urlIdOf } from '../pen-writer';
import { DEFAULT_STYLE, styleAt } from './style-cache';
import { Cells, type Cell, type LinkOf, type Row, type XtermRow } from '../xterm-internals';

const bytesOf = (text: string): Uint8Array => new Uint8Array(Buffer.from(text));
const WRAP = bytesOf(LINE_GOES_ON);
const END = bytesOf(LINE_ENDS);
const ERASE_REST = bytesOf('\x1b[K');
const SPACE = 0x20;
const MAX_BYTES_A_CELL = 4;
/** Every row of a link repeats its address, so an endless one would fill the memory. */
const MAX_LINK_LENGTH = 4096;

/** How a row leads to the next. `wrapsWide` is into a wide character, which may not have fitted. */
export type Ending = 'ends' | 'wraps' | 'wrapsWide';

export function endingAbove(row: XtermRow | undefined): Ending {
  if (!row?.isWrapped) return 'ends';
  return (row._data[0] ?? 0) & Cells.Wide ? 'wrapsWide' : 'wraps';
}

/** Writes a code point beyond ASCII, and gives the index after it. `Buffer.write` costs ten times as much. */
function putUtf8(bytes: Buffer, start: number, code: number): number {
  const following = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  let at = start;
  bytes[at++] = (0xff80 >> following) | (code >> (6 * following));
  for (let shift = 6 * (following - 1); shift >= 0; shift -= 6) bytes[at++] = 0x80 | ((code >> shift) & 0x3f);
  return at;
}

/** How many of the first `end` cells there are up to the last that holds a character. */
function writtenCells(cells: Uint32Array, end: number): number {
  let written = end;
  while (written > 0 && ((cells[(written - 1) * Cells.Words] ?? 0) & Cells.Written) === 0) written -= 1;
  return written;
}

/** Packs rows one after another. It allocates nothing for a plain one. */
export class RowPacker {
  length = 0;
  private bytes: Buffer = Buffer.alloc(0);
  private style = DEFAULT_STYLE;
  private urlId = 0;
  /** The room that the characters of the present row can need. */
  private rowBytes = 0;

  constructor(
    private readonly spare: Cell,
    private readonly linkOf: LinkOf,
  ) {}

  /** What has been packed. It is written over after `clear`. */
  get packed(): Buffer {
    return this.bytes.subarray(0, this.length);
  }

  clear(): void {
    this.length = 0;
  }

  add(row: Row, ending: Ending): void {
    this.rowBytes = row.length * MAX_BYTES_A_CELL;
    this.makeRoom(0);
    if (ending === 'ends') this.addEnding(row);
    else this.addWrapping(row, ending);
  }

  /** Takes bytes that are packed already. */
  put(sequence: Uint8Array): void {
    this.makeRoom(sequence.length);
    const { bytes, length } = this;
    for (let index = 0; index < sequence.length; index++) bytes[length + index] = sequence[index] ?? 0;
    this.length += sequence.length;
  }

  private addWrapping(row: Row, ending: Ending): void {
    const written = writtenCells(row._data, row.length);
    // A wide character that did not fit leaves one cell, and will do so again wherever it has to.
    const leavesOne = written < row.length && ending === 'wrapsWide';
    this.addCells(row, written, row.length - Number(leavesOne));
    this.use(DEFAULT_STYLE, 0);
    this.put(WRAP);
  }

  private addEnding(row: Row): void {
    const cells = row._data;
    const lastBg = cells[row.length * Cells.Words - 1] ?? 0;
    let at = row.length * Cells.Words;
    while (at > 0 && ((cells[at - Cells.Words] ?? 0) & Cells.Written) === 0 && cells[at - 1] === lastBg)
      at -= Cells.Words;
    const end = at / Cells.Words;
    this.addCells(row, writtenCells(cells, end), end);
    // Erasing also undoes the background that a row takes from the pen when a line wraps into it.
    const isFilled = end < row.length && (lastBg & Cells.Color) !== 0;
    this.use(isFilled ? styleAt(row, row.length - 1, this.spare) : DEFAULT_STYLE, 0);
    this.put(ERASE_REST);
    this.use(DEFAULT_STYLE, 0);
    this.put(END);
  }

  private addCells(row: Row, written: number, end: number): void {
    for (let x = 0; x < end;) {
      const isExtended = (row._data[x * Cells.Words + 2] ?? 0) & Cells.Extended;
      this.use(styleAt(row, x, this.spare), isExtended ? urlIdOf(row.loadCell(x, this.spare)) : 0);
      const copied = isExtended ? 0 : this.copyAscii(row._data, x, end);
      if (copied === 0) this.addCell(row, x, x < written);
      x += copied || 1;
    }
  }

  private addCell(row: Row, x: number, isInsideText: boolean): void {
    const content = row._data[x * Cells.Words] ?? 0;
    const code = content & Cells.CodePoint;
    if (content & Cells.Combined) this.put(bytesOf(row.loadCell(x, this.spare).getChars()));
    else if (code >= 0x80) this.length = putUtf8(this.bytes, this.length, code);
    // The second half of a wide character has no content at all. An empty cell has a width, and a zero is padding.
    else if (content !== 0) this.bytes[this.length++] = code === 0 && isInsideText ? SPACE : code;
  }

  /** Takes the cells from `start` on that hold ASCII in one pen, and counts them. */
  private copyAscii(cells: Uint32Array, start: number, end: number): number {
    const { bytes, length } = this;
    let at = start * Cells.Words;
    const fg = cells[at + 1];
    const bg = cells[at + 2];
    let count = 0;
    for (; count < end - start; count++, at += Cells.Words) {
      const code = (cells[at] ?? 0) ^ Cells.Narrow;
      if (code === 0 || code >= 0x80 || cells[at + 1] !== fg || cells[at + 2] !== bg) break;
      bytes[length + count] = code;
    }
    this.length += count;
    return count;
  }

  private use(style: Uint8Array, urlId: number): void {
    if (style !== this.style) this.put(style);
    if (urlId !== this.urlId) {
      const opening = linkSequence(urlId ? this.linkOf(urlId) : undefined);
      this.put(bytesOf(opening.length > MAX_LINK_LENGTH ? linkSequence(undefined) : opening));
    }
    this.style = style;
    this.urlId = urlId;
  }

  private makeRoom(extra: number): void {
    const needed = this.length + extra + this.rowBytes;
    if (needed <= this.bytes.length) return;
    const larger = Buffer.allocUnsafeSlow(needed * 2);
    this.bytes.copy(larger, 0, 0, this.length);
    this.bytes = larger;
  }
}
