import { styleOf } from '../pen-writer';
import { Cells, type Cell, type Row } from '../xterm-internals';

const SLOT_BITS = 12;

/** Not a `Buffer`: a small one would keep alive the pool that it was cut from. */
const encode = (parameters: string): Uint8Array => new Uint8Array(Buffer.from(`\x1b[0${parameters}m`));

export const DEFAULT_STYLE = encode('');

/** A pen has one slot, and takes it from whichever had it. A `Map` would hash for longer than a word takes to pack. */
const fgs = new Uint32Array(2 ** SLOT_BITS);
const bgs = new Uint32Array(2 ** SLOT_BITS);
const styles = Array.from(fgs, () => DEFAULT_STYLE);
/** A pen with a link or an underline is more than its two numbers, so it has no slot. */
let latest = { parameters: '', style: DEFAULT_STYLE };

/** The bytes that choose the pen of a cell. A run of cells in one pen gets the same array for each. */
export function styleAt(row: Row, x: number, spare: Cell): Uint8Array {
  const fg = row._data[x * Cells.Words + 1] ?? 0;
  const bg = row._data[x * Cells.Words + 2] ?? 0;
  if (fg === 0 && bg === 0) return DEFAULT_STYLE;
  const slot = Math.imul(fg ^ Math.imul(bg, 0x85ebca6b), 0x9e3779b1) >>> (32 - SLOT_BITS);
  if (fgs[slot] === fg && bgs[slot] === bg) return styles[slot] ?? DEFAULT_STYLE;

  const parameters = styleOf(row.loadCell(x, spare));
  if (parameters !== latest.parameters) latest = { parameters, style: encode(parameters) };
  if (bg & Cells.Extended) return latest.style;
  fgs[slot] = fg;
  bgs[slot] = bg;
  styles[slot] = latest.style;
  return latest.style;
}
