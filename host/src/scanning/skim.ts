import { Byte, endOfValue, sourceOf } from './json-bytes';
import { KnownKeys, type Key } from './known-keys';

/**
 * Takes a few fields out of lines of JSON. A transcript's line has some fifty keys, and making values of them all would
 * be the largest part of a scan. So this walks the line's bytes and makes only what is wanted. A line that it cannot
 * follow, such as one with spaces between its parts, is left to `JSON.parse`.
 */

/** A field that is wanted whole, or for some of the fields inside it. */
interface Field {
  name: string;
  inside: Fields | undefined;
  /** Its latest text. Neighbouring lines repeat most of theirs, which then need not be made again. */
  last: string;
}

type Fields = KnownKeys<Field>;

/** As many digits as always fit a double. */
const MAX_DIGITS = 15;

/** From paths such as `message.usage`. */
function fieldsOf(paths: readonly string[]): Fields {
  const split = paths.map((path) => path.split('.'));
  const fields = split.map(([name = '']): [string, Field] => {
    const below = split.filter(([first]) => first === name).map((parts) => parts.slice(1).join('.'));
    return [name, { name, inside: below.includes('') ? undefined : fieldsOf(below), last: '' }];
  });
  return new KnownKeys(new Map(fields));
}

/** Whether the value at `start` is this text, which must need no escapes. */
function repeats(text: string, bytes: Buffer, start: number): boolean {
  const { length } = text;
  if (bytes[start] !== Byte.Quote || bytes[start + length + 1] !== Byte.Quote) return false;
  let same = 0;
  while (same < length && bytes[start + 1 + same] === text.charCodeAt(same)) same++;
  return same === length;
}

/** A string's text, where that is ASCII without escapes. */
function plainText(field: Field, bytes: Buffer, start: number, end: number): string | undefined {
  for (let at = start; at < end; at++) {
    const byte: Byte = bytes[at] ?? Byte.Null;
    if (byte < Byte.Space || byte > Byte.Tilde || byte === Byte.Backslash) return undefined;
  }
  return (field.last = bytes.toString('latin1', start, end));
}

function wholeNumber(bytes: Buffer, start: number, end: number): number | undefined {
  if (end - start > MAX_DIGITS) return undefined;
  let number = 0;
  for (let at = start; at < end; at++) {
    const byte: Byte = bytes[at] ?? Byte.Null;
    if (byte < Byte.Zero || byte > Byte.Nine) return undefined;
    number = number * 10 + byte - Byte.Zero;
  }
  return number;
}

const parse = (bytes: Buffer, start: number, end: number): unknown => JSON.parse(bytes.toString('utf8', start, end));

function valueOf(field: Field, bytes: Buffer, start: number, end: number): unknown {
  const simple =
    bytes[start] === Byte.Quote ? plainText(field, bytes, start + 1, end - 1) : wholeNumber(bytes, start, end);
  return simple ?? parse(bytes, start, end);
}

export class Skimmer {
  private readonly fields: Fields;
  private source = sourceOf(Buffer.alloc(0));

  constructor(paths: readonly string[]) {
    this.fields = fieldsOf(paths);
  }

  /** A record with at least the wanted fields. It throws for a line that is no JSON. */
  read(bytes: Buffer, start: number, end: number): unknown {
    if (bytes !== this.source.bytes) this.source = sourceOf(bytes);
    const record = {};
    const isWhole = bytes[start] === Byte.Open && this.take(this.fields, record, start, end) === end;
    return isWhole ? record : parse(bytes, start, end);
  }

  /** Puts an object's wanted fields into `record`. It returns the place after the object, or one past `end`. */
  private take(fields: Fields, record: Record<string, unknown>, start: number, end: number): number {
    const { source } = this;
    const { bytes } = source;
    if (bytes[start + 1] === Byte.Close) return start + 2;
    let at = start;
    let key: Key<Field> | undefined = fields.start;
    while ((key = fields.after(key, source, at + 1, end))) {
      const field = key.meaning;
      const value = at + 1 + key.length;
      if (!field) at = endOfValue(source, value, end);
      else if (field.inside && bytes[value] === Byte.Open)
        at = this.take(field.inside, (record[field.name] = {}), value, end);
      else if (repeats(field.last, bytes, value)) {
        record[field.name] = field.last;
        at = value + field.last.length + 2;
      } else {
        at = endOfValue(source, value, end);
        if (at < end) record[field.name] = valueOf(field, bytes, value, at);
      }
      if (at >= end) break;
      if (bytes[at] === Byte.Close) return at + 1;
      if (bytes[at] !== Byte.Comma) break;
    }
    return end + 1;
  }
}
