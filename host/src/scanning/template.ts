/**
 * A regular expression for the lines of JSON that have the same keys in the same order, which captures some of their
 * values. It works on Latin-1, which has one character for each byte and takes no decoding. What it passes over is
 * checked only for its quotes and brackets.
 */

/** A field that is wanted whole, or for some of the fields inside it. */
export interface Field {
  name: string;
  inside: Field[] | undefined;
}

type Fields = Record<string, unknown>;

interface Slot {
  name: string;
  kind: keyof typeof CAPTURES;
  inside: Slot[] | undefined;
}

export interface Shape {
  pattern: string;
  slots: Slot[];
}

/** A line with a value that is nested deeper matches no template. */
const MAX_DEPTH = 6;

const STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"`;
const SCALAR = String.raw`(?:${STRING}|[\w.+-]+)`;
const BETWEEN = String.raw`[\w.+,:-]*`;
const nested = (depth: number): string =>
  String.raw`[[{]${BETWEEN}(?:(?:${STRING}${depth > 1 ? `|${nested(depth - 1)}` : ''})${BETWEEN})*[\]}]`;
const NESTED = nested(MAX_DEPTH);

/** The first two need no parsing: ASCII without escapes, and as many digits as always fit a double. */
const CAPTURES = { plain: String.raw`"([ !#-[\]-~]*)"`, whole: String.raw`(\d{1,15})`, json: `(${SCALAR}|${NESTED})` };
const IS_PLAIN = new RegExp(`^${CAPTURES.plain}$`);
const IS_WHOLE = new RegExp(`^${CAPTURES.whole}$`);

/** A pattern that matches this text's bytes. */
export const literally = (text: string): string =>
  Buffer.from(text)
    .toString('latin1')
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function kindOf(value: unknown): keyof typeof CAPTURES {
  const text = JSON.stringify(value);
  if (IS_PLAIN.test(text)) return 'plain';
  return IS_WHOLE.test(text) ? 'whole' : 'json';
}

export function shapeOf(record: unknown, fields: readonly Field[]): Shape {
  const slots: Slot[] = [];
  const members = Object.entries(isObject(record) ? record : {}).map(([name, value]) => {
    const key = `${literally(JSON.stringify(name))}:`;
    const field = fields.find((each) => each.name === name);
    if (!field) return key + (typeof value === 'object' && value !== null ? NESTED : SCALAR);
    if (field.inside && isObject(value)) {
      const inner = shapeOf(value, field.inside);
      slots.push({ name, kind: 'json', inside: inner.slots });
      return key + inner.pattern;
    }
    const kind = kindOf(value);
    slots.push({ name, kind, inside: undefined });
    return key + CAPTURES[kind];
  });
  return { pattern: String.raw`\{${members.join(',')}\}`, slots };
}

function valueOf({ kind }: Slot, text = ''): unknown {
  if (kind === 'whole') return Number(text);
  if (kind === 'json') return JSON.parse(Buffer.from(text, 'latin1').toString());
  // V8 makes a capture as a view, which would keep its whole line in memory. This makes a copy.
  return ` ${text}`.slice(1);
}

export class Template {
  private readonly expression: RegExp;
  private readonly slots: Slot[];
  private capture = 0;

  constructor({ pattern, slots }: Shape) {
    this.expression = new RegExp(`^${pattern}$`);
    this.slots = slots;
  }

  /** The wanted fields, or nothing for a line of another shape. */
  take(line: string): Fields | undefined {
    const captures = this.expression.exec(line);
    this.capture = 0;
    return captures ? this.fill(this.slots, captures) : undefined;
  }

  private fill(slots: readonly Slot[], captures: RegExpExecArray): Fields {
    const record: Fields = {};
    for (const slot of slots)
      record[slot.name] = slot.inside ? this.fill(slot.inside, captures) : valueOf(slot, captures[++this.capture]);
    return record;
  }
}
