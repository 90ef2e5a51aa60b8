import type { IBuffer, Terminal } from '@xterm/headless';
import type { Past } from './history/history';
import { paintBuffer } from './paint-buffer';
import { PenWriter } from './pen-writer';
import { internalsOf, type BufferState, type Cell } from './xterm-internals';

/**
 * Turns a terminal into the sequences that rebuild it on a blank one. xterm's serialize addon is not enough: it
 * drops links, underline styles, the mouse encoding, margins, charsets and the cursor's look and saved place.
 */

const MOUSE_TRACKING = { none: undefined, x10: 9, vt200: 1000, drag: 1002, any: 1003 };
const MOUSE_ENCODING = { DEFAULT: undefined, SGR: 1006, SGR_PIXELS: 1016 };
const STEADY_CURSOR = { block: 2, underline: 4, bar: 6 };
const CHARSET_SLOTS = '()*+';
const SHIFT_TO_SLOT = ['', '\x0e', '\x1bn', '\x1bo'];
const TAB_WIDTH = 8;

const moveTo = (row: number, column: number) => `\x1b[${row + 1};${column + 1}H`;

function tabStops({ tabs }: BufferState, cols: number): string {
  const columns = Array.from({ length: cols - 1 }, (_, index) => index + 1);
  if (columns.every((x) => Boolean(tabs[x]) === (x % TAB_WIDTH === 0))) return '';
  return `\x1b[3g${columns.map((x) => (tabs[x] ? `\x1b[${x + 1}G\x1bH` : '')).join('')}`;
}

/** What each of the two buffers remembers beside its cells. */
function bufferSettings(state: BufferState, { cols, rows }: Terminal, pen: PenWriter): string {
  const savedCursor = moveTo(Math.max(0, state.savedY - state.ybase), state.savedX);
  const hasMargins = state.scrollTop > 0 || state.scrollBottom < rows - 1;
  return (
    tabStops(state, cols) +
    `${savedCursor}${pen.use(state.savedCurAttrData)}\x1b7${pen.reset()}` +
    (hasMargins ? `\x1b[${state.scrollTop + 1};${state.scrollBottom + 1}r` : '')
  );
}

/** A cursor past the last column can only be put there by writing the last cell again. */
function placeCursor(buffer: IBuffer, { cols, top, pen }: { cols: number; top: number; pen: PenWriter }): string {
  const row = buffer.cursorY - top;
  const line = buffer.getLine(buffer.baseY + buffer.cursorY);
  const column = line?.getCell(cols - 2)?.getWidth() === 2 ? cols - 2 : cols - 1;
  const last = line?.getCell(column) as Cell | undefined;
  if (buffer.cursorX < cols || !last?.getChars()) return moveTo(row, buffer.cursorX);
  return moveTo(row, column) + pen.use(last) + last.getChars();
}

function modesOf(terminal: Terminal): string {
  const { modes, options } = terminal;
  const { cursor, mouseEncoding, charsets } = internalsOf(terminal);
  const privateModes = [
    modes.applicationCursorKeysMode && 1,
    options.cursorBlink && 12,
    modes.reverseWraparoundMode && 45,
    modes.applicationKeypadMode && 66,
    MOUSE_TRACKING[modes.mouseTrackingMode],
    modes.sendFocusMode && 1004,
    MOUSE_ENCODING[mouseEncoding],
    modes.bracketedPasteMode && 2004,
    modes.synchronizedOutputMode && 2026,
  ];
  return [
    ...privateModes.map((mode) => mode && `\x1b[?${mode}h`),
    !modes.wraparoundMode && '\x1b[?7l',
    modes.insertMode && '\x1b[4h',
    options.convertEol && '\x1b[20h',
    cursor.hidden && '\x1b[?25l',
    cursor.cursorStyle && `\x1b[${STEADY_CURSOR[cursor.cursorStyle] - (cursor.cursorBlink ? 1 : 0)} q`,
    ...charsets.slots.map((charset, slot) => charset?.q === '─' && `\x1b${CHARSET_SLOTS[slot]}0`),
    SHIFT_TO_SLOT[charsets.active],
  ]
    .filter(Boolean)
    .join('');
}

/**
 * The cells that are showing and the history above them, with a hidden cursor and no mode. It ends on the last row
 * with text, so that a viewer with fewer rows drops the blank ones and not the last words.
 */
export function serializeStill(terminal: Terminal, past: Past): string {
  const {
    cols,
    buffer: { active },
  } = terminal;
  const pen = new PenWriter(internalsOf(terminal).link);
  let end = active.length;
  while (end > active.baseY && !active.getLine(end - 1)?.translateToString(true)) end -= 1;
  const { painted, first } = active.type === 'normal' ? past : { painted: '', first: 0 };
  return `${painted}${paintBuffer(active, { first, end, cols, pen })}\x1b[?25l`;
}

/** Everything: further output has the same effect on the copy as on the original. */
export function serializeLive(terminal: Terminal, { painted, first }: Past): string {
  const internals = internalsOf(terminal);
  const pen = new PenWriter(internals.link);
  const { cols } = terminal;
  const { normal, alternate, active } = terminal.buffer;

  let data = painted + paintBuffer(normal, { first, cols, pen });
  data += bufferSettings(internals.buffers.normal, terminal, pen);
  if (active.type === 'alternate') {
    // 1047 rather than 1049, which would save over the cursor that was just restored.
    data += `\x1b[?1047h\x1b[H${paintBuffer(alternate, { first: 0, cols, pen })}`;
    data += bufferSettings(internals.buffers.alternate, terminal, pen);
  }
  const { originMode } = terminal.modes;
  const top = originMode ? internals.buffers[active.type].scrollTop : 0;
  data += (originMode ? '\x1b[?6h' : '') + placeCursor(active, { cols, top, pen });
  return data + pen.use(internals.pen) + modesOf(terminal);
}
