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

/** The same memory, for reading one byte or four. */
export interface Source {
  bytes: Buffer;
  view: DataView;
}

export const sourceOf = (bytes: Buffer): Source => ({
  bytes,
  view: new DataView(bytes.buffer, bytes.byteOffset, bytes.length),
});

export const WORD = 4;
const EACH_BYTE = 0x01010101;
const QUOTES = Byte.Quote * EACH_BYTE;
/** Most strings end within this many bytes. For the others, a call to the system's search is worth its cost. */
const NEAR = 96;

function nextQuote({ bytes, view }: Source, start: number, end: number): number {
  let at = start;
  for (const near = Math.min(end - WORD, start + NEAR); at <= near; at += WORD) {
    const others = view.getInt32(at, true) ^ QUOTES;
    // The lowest bit that is set here lies in the first byte of `others` that is zero.
    const zeros = (others - EACH_BYTE) & ~others & (EACH_BYTE << 7);
    if (zeros !== 0) return at + ((31 - Math.clz32(zeros & -zeros)) >> 3);
  }
  return bytes.indexOf(Byte.Quote, at);
}

function endOfString(source: Source, start: number, end: number): number {
  for (let quote = start; (quote = nextQuote(source, quote + 1, end)) >= 0 && quote < end;) {
    let backslashes = 0;
    while (source.bytes[quote - backslashes - 1] === Byte.Backslash) backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
  return end + 1;
}

function endOfNested(source: Source, start: number, end: number): number {
  const { bytes } = source;
  for (let at = start, depth = 0; at < end;) {
    const byte = bytes[at];
    if (byte === Byte.Backslash) break;
    at = byte === Byte.Quote ? endOfString(source, at, end) : at + 1;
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

export function endOfValue(source: Source, start: number, end: number): number {
  const first = source.bytes[start];
  if (first === Byte.Quote) return endOfString(source, start, end);
  return first === Byte.Open || first === Byte.OpenList
    ? endOfNested(source, start, end)
    : endOfWord(source.bytes, start, end);
}
