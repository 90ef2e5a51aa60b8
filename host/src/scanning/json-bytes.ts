/**
 * Finding where a value of JSON ends, in its bytes and without making it. Each function is given a value's first byte
 * and returns the place after its last, which is past `end` for one that is cut or damaged. Only quotes and brackets
 * are checked.
 */

export const enum Byte {
  Null = 0x00,
  Newline = 0x0a,
  Space = 0x20,
  Quote = 0x22,
  Comma = 0x2c,
  Zero = 0x30,
  Nine = 0x39,
  Colon = 0x3a,
  OpenList = 0x5b,
  Backslash = 0x5c,
  CloseList = 0x5d,
  Open = 0x7b,
  Close = 0x7d,
  Tilde = 0x7e,
}

/** Most strings end within this many bytes. For the others, a call to the system's search is worth its cost. */
const SHORT_STRING = 48;

function endOfString(bytes: Buffer, start: number, end: number): number {
  let at = start + 1;
  while (at < end) {
    for (const near = Math.min(end, at + SHORT_STRING); at < near;) {
      const byte = bytes[at++];
      if (byte === Byte.Quote) return at;
      if (byte === Byte.Backslash) at++;
    }
    const quote = bytes.indexOf(Byte.Quote, at);
    if (quote < 0) break;
    // Back to where the escapes before it begin, if there are any.
    const from = at;
    for (at = quote; at > from && bytes[at - 1] === Byte.Backslash;) at--;
  }
  return end + 1;
}

function endOfNested(bytes: Buffer, start: number, end: number): number {
  for (let at = start, depth = 0; at < end;) {
    const byte = bytes[at];
    if (byte === Byte.Backslash) break;
    at = byte === Byte.Quote ? endOfString(bytes, at, end) : at + 1;
    if (byte === Byte.Open || byte === Byte.OpenList) depth++;
    else if ((byte === Byte.Close || byte === Byte.CloseList) && --depth === 0) return at;
  }
  return end + 1;
}

const IN_WORD = Uint8Array.from({ length: 256 }, (_, byte) => Number(/[\w.+-]/.test(String.fromCharCode(byte))));

/** A number, `true`, `false` or `null`. */
function endOfWord(bytes: Buffer, start: number, end: number): number {
  let at = start;
  while (at < end && IN_WORD[bytes[at] ?? 0]) at++;
  return at > start ? at : end + 1;
}

export function endOfValue(bytes: Buffer, start: number, end: number): number {
  const first = bytes[start];
  if (first === Byte.Quote) return endOfString(bytes, start, end);
  return first === Byte.Open || first === Byte.OpenList ? endOfNested(bytes, start, end) : endOfWord(bytes, start, end);
}
