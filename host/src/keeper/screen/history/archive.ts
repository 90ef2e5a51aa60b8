import { Backlog } from './backlog';
import { Block } from './block';
import { splitRows } from './packed-rows';
import type { Ending, RowPacker } from './row-packer';
import type { XtermRow } from '../xterm-internals';

/** Deflating a block holds up every terminal, for about half a millisecond. Smaller ones deflate worse. */
const BLOCK_BYTES = 32 * 1024;
/** Output is a flood for as long as it replaces the whole history in this time. */
const FLOOD_MS = 1000;
/** Packing these holds up every terminal for about a millisecond. */
const ROWS_AT_A_TIME = 400;

/** At least the latest `limit` rows that were added: in blocks, then in the packer, then in a flood's backlog. */
export class Archive {
  private blocks: Block[] = [];
  private rowsInBlocks = 0;
  private readonly packer: RowPacker;
  private rowsInPacker = 0;
  private backlog: Backlog | undefined;
  private backlogTimer: NodeJS.Timeout | undefined;
  private rowsLately = 0;

  constructor(
    private readonly newPacker: () => RowPacker,
    private readonly limit: number,
  ) {
    this.packer = newPacker();
  }

  get rows(): number {
    return this.rowsInBlocks + this.rowsInPacker + (this.backlog?.rows ?? 0);
  }

  add(row: XtermRow, ending: Ending): void {
    this.rowsLately += 1;
    if (this.backlog) return this.backlog.add(row, ending);
    this.packer.add(row, ending);
    const dropped = this.rowPacked();
    if (!dropped || dropped.deflated) return;
    this.backlog = Backlog.start(row.length, this.limit, this.newPacker());
    if (this.backlog) this.awaitEbb();
  }

  last(rows: number): string {
    if (rows <= 0) return '';
    this.packBacklog(Infinity);
    let packed = '';
    let wanted = rows;
    for (const block of [...this.blocks, { rows: this.rowsInPacker, packed: this.packer.packed }].reverse()) {
      if (wanted <= 0) break;
      const text = block.packed.toString();
      packed = (wanted < block.rows ? splitRows(text).slice(-wanted).join('') : text) + packed;
      wanted -= block.rows;
    }
    return packed;
  }

  clear(): void {
    for (const block of this.blocks) block.dispose();
    this.blocks = [];
    this.packer.clear();
    this.rowsInBlocks = this.rowsInPacker = 0;
    this.dropBacklog();
  }

  /** Gives the latest block that this row has pushed out of the history, if any. */
  private rowPacked(): Block | undefined {
    this.rowsInPacker += 1;
    if (this.packer.length < BLOCK_BYTES) return undefined;
    this.blocks.push(new Block(this.rowsInPacker, this.packer.packed));
    this.rowsInBlocks += this.rowsInPacker;
    this.rowsInPacker = 0;
    this.packer.clear();

    let dropped;
    while (this.blocks[0] && this.rowsInBlocks - this.blocks[0].rows >= this.limit) {
      this.rowsInBlocks -= this.blocks[0].rows;
      dropped = this.blocks.shift();
      dropped?.dispose();
    }
    return dropped;
  }

  private awaitEbb(): void {
    this.rowsLately = 0;
    const look = () => (this.rowsLately >= this.limit ? this.awaitEbb() : this.packBacklog(ROWS_AT_A_TIME));
    this.backlogTimer = setTimeout(look, FLOOD_MS).unref();
  }

  /** Packs so many rows now, and the rest as time allows. */
  private packBacklog(rows: number): void {
    const { backlog } = this;
    if (!backlog) return;
    for (let count = 0; count < rows && backlog.rows > 0; count++) {
      backlog.moveOldestTo(this.packer);
      this.rowPacked();
    }
    if (backlog.rows === 0) this.dropBacklog();
    else this.backlogTimer = setTimeout(() => this.packBacklog(rows)).unref();
  }

  private dropBacklog(): void {
    clearTimeout(this.backlogTimer);
    this.backlog?.dispose();
    this.backlog = undefined;
  }
}
