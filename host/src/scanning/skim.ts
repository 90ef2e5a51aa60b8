/**
 * Takes a few fields out of a JSON object as it lies in bytes. A transcript's line has some fifty keys and a long text,
 * and making values of them all is the largest part of what a scan would cost.
 */

// An enum, since the bundler writes its values in place, and turns constants into variables.
const enum Byte {
  Space = 0x20,
  Quote = 0x22,
  Comma = 0x2c,
  Zero = 0x30,
  Colon = 0x3a,
  OpenList = 0x5b,
  Backslash = 0x5c,
  CloseList = 0x5d,
  Open = 0x7b,
  Close = 0x7d,
}

/** More digits may not fit a double. */
const MAX_DIGITS = 15;
const SHORT_STRING = 48;

/** A field that is wanted whole, or for some of the fields inside it. */
export interface Field {
  name: string;
  key: Buffer;
  inside: Field[] | undefined;
}

/** From paths such as `message.usage`. */
export function fieldsOf(paths: readonly string[]): Field[] {
  const split = paths.map((path) => path.split('.'));
  return [...new Set(split.map(([name = '']) => name))].map((name) => {
    const below = split.filter(([first]) => first === name).map((parts) => parts.slice(1).join('.'));
    return { name, key: Buffer.from(name), inside: below.includes('') ? undefined : fieldsOf(below) };
  });
}

/** What is skipped is checked only for its quotes and brackets. Anything amiss there, or in what is taken, throws. */
export function skim(bytes: Buffer, start: number, end: number, fields: readonly Field[]): unknown {
  const skimmer = new Skimmer(bytes, start, end);
  const record = skimmer.object(fields);
  if (skimmer.at !== end) throw new SyntaxError('Something follows the object');
  return record;
}

class Skimmer {
  constructor(
    private readonly bytes: Buffer,
    public at: number,
    private readonly end: number,
  ) {}

  object(fields: readonly Field[]): Record<string, unknown> {
    const record: Record<string, unknown> = {};
    this.pass(Byte.Open);
    for (let isFirst = true; this.next() !== Byte.Close; isFirst = false) {
      if (!isFirst) this.pass(Byte.Comma);
      this.pass(Byte.Quote);
      const keyStart = this.at;
      this.at = this.afterString(keyStart);
      const field = this.fieldAt(fields, keyStart, this.at - 1 - keyStart);
      this.pass(Byte.Colon);
      if (field)
        record[field.name] = field.inside && this.next() === Byte.Open ? this.object(field.inside) : this.value();
      else this.skipValue();
    }
    this.at++;
    return record;
  }

  /** The next byte that is not blank. */
  private next(): Byte | undefined {
    for (; this.at < this.end; this.at++) {
      const byte: Byte = this.bytes[this.at] ?? Byte.Space;
      if (byte > Byte.Space) return byte;
    }
    return undefined;
  }

  private pass(byte: Byte): void {
    if (this.next() !== byte) throw new SyntaxError('It is not JSON');
    this.at++;
  }

  private fieldAt(fields: readonly Field[], start: number, length: number): Field | undefined {
    for (const field of fields) {
      if (field.key.length !== length) continue;
      let same = 0;
      while (same < length && field.key[same] === this.bytes[start + same]) same++;
      if (same === length) return field;
    }
    return undefined;
  }

  /** From just after its opening quote. */
  private afterString(from: number): number {
    const { bytes, end } = this;
    let at = from;
    for (; ; at++) {
      // Most strings are short, and end before a native search would have begun.
      const near = at + SHORT_STRING;
      while (at < near && bytes[at] !== Byte.Quote) at++;
      if (at === near) at = bytes.indexOf(Byte.Quote, at);
      if (at < 0 || at >= end) throw new SyntaxError('A string has no end');
      let escapes = 0;
      while (bytes[at - 1 - escapes] === Byte.Backslash) escapes++;
      if (escapes % 2 === 0) break;
    }
    // Where a line was cut inside a string and the next one follows, that quote is the start of a key.
    const after: Byte = bytes[at + 1] ?? Byte.Space;
    if (
      after === Byte.Colon ||
      after === Byte.Comma ||
      after === Byte.Close ||
      after === Byte.CloseList ||
      after <= Byte.Space
    )
      return at + 1;
    throw new SyntaxError('Something follows a string');
  }

  private skipValue(): void {
    const { bytes, end } = this;
    let at = this.at;
    let depth = 0;
    while (at < end) {
      const byte = bytes[at];
      if (depth === 0 && (byte === Byte.Comma || byte === Byte.Close)) break;
      at = byte === Byte.Quote ? this.afterString(at + 1) : at + 1;
      if (byte === Byte.Open || byte === Byte.OpenList) depth++;
      else if (byte === Byte.Close || byte === Byte.CloseList) depth--;
    }
    if (at === this.at) throw new SyntaxError('A value is missing');
    this.at = at;
  }

  private value(): unknown {
    const { bytes, at: start } = this;
    if (bytes[start] === Byte.Quote) {
      this.at = this.afterString(start + 1);
      const text = bytes.toString('utf8', start + 1, this.at - 1);
      return text.includes('\\') ? JSON.parse(`"${text}"`) : text;
    }
    this.skipValue();
    let whole = 0;
    let at = start;
    for (let digit; at < this.at && (digit = (bytes[at] ?? 0) - Byte.Zero) >= 0 && digit <= 9; at++)
      whole = whole * 10 + digit;
    return at === this.at && at - start <= MAX_DIGITS ? whole : JSON.parse(bytes.toString('utf8', start, this.at));
  }
}
