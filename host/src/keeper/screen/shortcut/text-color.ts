import { Cells, Colors, type CurrentPen } from '../xterm-internals';

enum Code {
  Zero = 0x30,
  Nine = 0x39,
  Semicolon = 0x3b,
  Bracket = 0x5b,
  M = 0x6d,
}

const LARGEST = 255;
/** As many as `38;2;r;g;b` has. */
const parameters = new Uint8Array(5);

function apply(pen: CurrentPen, count: number): boolean {
  const first = parameters[0] ?? 0;
  const third = parameters[2] ?? 0;
  // As xterm does, an indexed colour leaves the upper bytes of an earlier one, which then mean nothing.
  const kept = pen.fg & ~(Colors.Mode | LARGEST);
  if (count === 1 && first >= 30 && first <= 37) pen.fg = kept | Colors.Of16 | (first - 30);
  else if (count === 1 && first >= 90 && first <= 97) pen.fg = kept | Colors.Of16 | (first - 90 + 8);
  else if (count === 3 && first === 38 && parameters[1] === 5) pen.fg = kept | Colors.Of256 | third;
  else if (count === 5 && first === 38 && parameters[1] === 2)
    pen.fg = (pen.fg & ~Cells.Color) | Colors.Rgb | (third << 16) | ((parameters[3] ?? 0) << 8) | (parameters[4] ?? 0);
  else if (count === 1 && first === 39) pen.fg &= ~Cells.Color;
  else if (count === 1 && first === 0 && !(pen.bg & Cells.Extended) && pen.extended.ext === 0) pen.fg = pen.bg = 0;
  else return false;
  return true;
}

/**
 * Carries out a sequence that only sets the text's colour or resets a simple pen, and gives the index after it. For
 * any other, and for one that is cut off, it does nothing and gives `start`, the index of the ESC.
 */
export function setTextColor(pen: CurrentPen, codePoints: Uint32Array, start: number, end: number): number {
  if (codePoints[start + 1] !== Code.Bracket) return start;
  let count = 0;
  let value = 0;
  for (let at = start + 2; at < end && count < parameters.length && value <= LARGEST; at++) {
    const code: Code = codePoints[at] ?? 0;
    if (code >= Code.Zero && code <= Code.Nine) {
      value = value * 10 + code - Code.Zero;
      continue;
    }
    parameters[count++] = value;
    value = 0;
    if (code !== Code.Semicolon) return code === Code.M && apply(pen, count) ? at + 1 : start;
  }
  return start;
}
