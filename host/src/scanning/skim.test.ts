import fc from 'fast-check';
import { fieldsOf, skim } from './skim';

const FIELDS = fieldsOf(['a', 'é', 'in.a', 'in.in.é']);

function skimmed(text) {
  const bytes = Buffer.from(`"{${text}}"`);
  return skim(bytes, 2, bytes.length - 2, FIELDS);
}

function taken(value, fields = FIELDS) {
  if (!fields || typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const present = fields.filter(({ name }) => name in value);
  return Object.fromEntries(
    present.map(({ name, inside }) => [name, inside ? taken(value[name], inside) : value[name]]),
  );
}

const tricky = fc.string({ unit: fc.constantFrom(...'"\\{}[],:a 😀\n') });
const { record } = fc.letrec((tie) => ({
  record: fc.dictionary(fc.oneof(fc.constantFrom('a', 'é', 'in', 'ab'), tricky), tie('value'), { maxKeys: 5 }),
  value: fc.oneof({ maxDepth: 3 }, fc.maxSafeNat(), fc.nat(), tricky, fc.jsonValue({ maxDepth: 2 }), tie('record')),
}));

it('gives what JSON.parse gives for its fields', () => {
  fc.assert(
    fc.property(record, fc.constantFrom(0, 1), (value, indent) => {
      const text = JSON.stringify(value, null, indent);
      expect(skimmed(text)).toEqual(taken(JSON.parse(text)));
    }),
    { numRuns: 1000 },
  );
});

it('refuses a line that was cut anywhere, also when the next one follows it at once', () => {
  const line = JSON.stringify({ first: null, in: { a: 'msg', text: [{ b: 'Say "hi"' }], in: { é: 12 } }, a: true });
  for (let length = 0; length < line.length; length++) {
    expect(() => skimmed(line.slice(0, length))).toThrow();
    expect(() => skimmed(line.slice(0, length + 1) + line)).toThrow();
  }
});
