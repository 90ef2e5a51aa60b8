import { shapeOf, Template, type Field } from './template';

/**
 * Takes a few fields out of lines of JSON. A transcript's line has some fifty keys, and making values of them all is
 * the largest part of what a scan would cost. Its lines come in few shapes, though. So the first line of a shape is
 * parsed, and later ones are matched against a template of it, in half the time.
 */

/** A match needs stack for each escape that it passes. Longer lines are few, and are parsed. */
const MAX_MATCHED_BYTES = 256 * 1024;
/** A template takes about a millisecond to make, so lines that are all different must not each get one. */
const MAX_TEMPLATES = 200;
/** Neighbouring lines are alike, and each further miss costs a third of a parse. */
const TRIED_TEMPLATES = 4;

/** From paths such as `message.usage`. */
function fieldsOf(paths: readonly string[]): Field[] {
  const split = paths.map((path) => path.split('.'));
  return [...new Set(split.map(([name = '']) => name))].map((name) => {
    const below = split.filter(([first]) => first === name).map((parts) => parts.slice(1).join('.'));
    return { name, inside: below.includes('') ? undefined : fieldsOf(below) };
  });
}

export class Skimmer {
  private readonly fields: Field[];
  private readonly templates = new Map<string, Template>();
  private recent: Template[] = [];

  constructor(paths: readonly string[]) {
    this.fields = fieldsOf(paths);
  }

  /** A record with at least the wanted fields. It throws for a line that is no JSON. */
  read(bytes: Buffer, start: number, end: number): unknown {
    if (end - start > MAX_MATCHED_BYTES) return JSON.parse(bytes.toString('utf8', start, end));
    const line = bytes.toString('latin1', start, end);
    for (const template of this.recent) {
      const record = template.take(line);
      if (!record) continue;
      if (template !== this.recent[0]) this.prefer(template);
      return record;
    }
    const record: unknown = JSON.parse(bytes.toString('utf8', start, end));
    this.learn(record);
    return record;
  }

  private learn(record: unknown): void {
    const shape = shapeOf(record, this.fields);
    if (!this.templates.has(shape.pattern) && this.templates.size < MAX_TEMPLATES)
      this.templates.set(shape.pattern, new Template(shape));
    const template = this.templates.get(shape.pattern);
    if (template) this.prefer(template);
  }

  private prefer(template: Template): void {
    this.recent = [template, ...this.recent.filter((other) => other !== template)].slice(0, TRIED_TEMPLATES);
  }
}
