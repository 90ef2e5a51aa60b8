import { Cells, type Core } from '../xterm-internals';

/** What xterm remembers of a character one cell wide, so that a combining mark can join it. */
const AFTER_NARROW_CHARACTER = 2;

/**
 * Stores a run of printable ASCII straight into its row, and gives the index after it. xterm asks of every character
 * how wide it is, whether it joins the last and whether it wraps.
 */
export function storePlainText(core: Core, codePoints: Uint32Array, start: number, end: number): number {
  const { buffers, coreService, _bufferService, _charsetService, _inputHandler: handler } = core;
  const buffer = buffers.active;
  const { fg, bg } = handler._curAttrData;
  const cells = buffer.lines.get(buffer.ybase + buffer.y)?._data;
  if (!cells || bg & Cells.Extended || _charsetService.charset || coreService.modes.insertMode) return start;

  const last = Math.min(end, start + _bufferService.cols - buffer.x);
  let at = buffer.x * Cells.Words;
  if (at > 0 && (cells[at - Cells.Words] ?? 0) & Cells.Wide) return start;
  let next = start;
  for (; next < last; next++, at += Cells.Words) {
    const code = codePoints[next] ?? 0;
    // Writing over half of a wide character has to clear the other half.
    if (code < 0x20 || code > 0x7e || !((cells[at] ?? 0) & Cells.Narrow)) break;
    cells[at] = code | Cells.Narrow;
    cells[at + 1] = fg;
    cells[at + 2] = bg;
  }
  buffer.x += next - start;
  if (next > start) handler._parser.precedingJoinState = AFTER_NARROW_CHARACTER;
  return next;
}
