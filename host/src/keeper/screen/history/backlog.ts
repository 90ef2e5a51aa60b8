import type { Ending, RowPacker } from './row-packer';
import { Cells, isPlain, type Cell, type Row, type XtermRow } from '../xterm-internals';

/** For all terminals together: four floods at the usual width and history. A flood beyond it is packed as it comes. */
const MAX_BYTES = 64 * 1024 * 1024;
let bytesInUse = 0;

/**
 * The latest rows of a flood, as xterm had them. Copying a row takes a tenth of the time of packing it, and most
 * will have left the history before anyone asks for them.
 */
export class Backlog {
  rows = 0;
  private oldest = 0;
  private readonly cells: Uint32Array;
  private readonly endings: Ending[] = [];
  /** By slot, the rows that are more than their numbers, or of another width. These are packed at once. */
  private readonly packed: (Buffer | undefined)[] = [];

  /** Nothing when there is no memory to spare. */
  static start(cols: number, capacity: number, packer: RowPacker): Backlog | undefined {
    const bytes = cols * capacity * Cells.Words * Uint32Array.BYTES_PER_ELEMENT;
    return bytesInUse + bytes > MAX_BYTES ? undefined : new Backlog(cols, capacity, packer);
  }

  private constructor(
    private readonly cols: number,
    private readonly capacity: number,
    private readonly packer: RowPacker,
  ) {
    this.cells = new Uint32Array(cols * capacity * Cells.Words);
    bytesInUse += this.cells.byteLength;
  }

  /** When it is full, the oldest row goes. */
  add(row: XtermRow, ending: Ending): void {
    const slot = (this.oldest + this.rows) % this.capacity;
    if (this.rows < this.capacity) this.rows += 1;
    else this.oldest = (slot + 1) % this.capacity;
    this.endings[slot] = ending;
    this.packed[slot] = row.length === this.cols && isPlain(row) ? undefined : this.pack(row, ending);
    if (!this.packed[slot]) this.cells.set(row._data, slot * this.cols * Cells.Words);
  }

  moveOldestTo(packer: RowPacker): void {
    const { oldest: slot } = this;
    this.oldest = (slot + 1) % this.capacity;
    this.rows -= 1;
    const packed = this.packed[slot];
    if (packed) packer.put(packed);
    else packer.add(this.rowIn(slot), this.endings[slot] ?? 'ends');
  }

  dispose(): void {
    bytesInUse -= this.cells.byteLength;
  }

  private pack(row: Row, ending: Ending): Buffer {
    this.packer.clear();
    this.packer.add(row, ending);
    return Buffer.from(this.packer.packed);
  }

  private rowIn(slot: number): Row {
    const words = this.cols * Cells.Words;
    return new CopiedRow(this.cells.subarray(slot * words, (slot + 1) * words));
  }
}

class CopiedRow implements Row {
  readonly length: number;

  constructor(readonly _data: Uint32Array) {
    this.length = _data.length / Cells.Words;
  }

  loadCell(x: number, cell: Cell): Cell {
    return Object.assign(cell, { fg: this._data[x * Cells.Words + 1], bg: this._data[x * Cells.Words + 2] });
  }
}
