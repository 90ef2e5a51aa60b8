import fc from 'fast-check';
import { Skimmer } from './skim';

const PATHS = ['a', 'é', 'in.a', 'in.in.é'];
const WANTED = { a: true, é: true, in: { a: true, in: { é: true } } };

function read(skimmer, text) {
  const bytes = Buffer.from(`"{${text}}"`);
  return skimmer.read(bytes, 2, bytes.length - 2);
}

function taken(value, wanted = WANTED) {
  if (wanted === true || typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const present = Object.keys(wanted).filter((name) => name in value);
  return Object.fromEntries(present.map((name) => [name, taken(value[name], wanted[name])]));
}

const tricky = fc.string({ unit: fc.constantFrom(...'"\\{}[],:a 😀\n') });
const { record } = fc.letrec((tie) => ({
  record: fc.dictionary(fc.oneof(fc.constantFrom('a', 'é', 'in', 'ab'), tricky), tie('value'), { maxKeys: 5 }),
  value: fc.oneof({ maxDepth: 3 }, fc.maxSafeNat(), fc.nat(), tricky, fc.jsonValue({ maxDepth: 2 }), tie('record')),
}));

it('gives what JSON.parse gives for its fields, whatever it has read before', () => {
  const alike = fc.record({ ab: tricky, a: fc.oneof(tricky, fc.maxSafeNat(), fc.constant('plain')), in: record });
  fc.assert(
    fc.property(fc.array(fc.oneof(record, alike)), fc.constantFrom(0, 0, 1), (values, indent) => {
      const skimmer = new Skimmer(PATHS);
      for (const text of [...values, ...values].map((value) => JSON.stringify(value, null, indent)))
        expect(taken(read(skimmer, text))).toEqual(taken(JSON.parse(text)));
    }),
    { numRuns: 150, seed: 1 },
  );
});

const sample = (text, count) =>
  JSON.stringify({ first: null, in: { a: 'msg', text: [{ b: text }], in: { é: count } }, a: true });

it('makes only the wanted fields, wherever an escape falls in a text that it passes over', () => {
  const skimmer = new Skimmer(PATHS);
  for (let length = 0; length < 120; length++) {
    for (const tail of ['Olá \\ ]}', '"', '\\', '\\"', '\\\\'])
      expect(read(skimmer, sample('x'.repeat(length) + tail, 7))).toEqual({ in: { a: 'msg', in: { é: 7 } }, a: true });
  }
});

it('knows a key that is written with escapes, and one among more than it keeps', () => {
  const skimmer = new Skimmer(PATHS);
  expect(read(skimmer, String.raw`{"\u0061":1}`)).toEqual({ a: 1 });
  const many = Object.fromEntries(Array.from({ length: 1200 }, (_, key) => [`key ${key}`, key]));
  for (const a of [1, 2]) expect(read(skimmer, JSON.stringify({ a, ...many, é: 'end' }))).toEqual({ a, é: 'end' });
});

it('reads a line that is very long or deep', () => {
  const skimmer = new Skimmer(PATHS);
  read(skimmer, sample('', 1));
  for (const text of ['"\n'.repeat(60_000), '"\n'.repeat(2_000_000), [[[[[[[['deep']]]]]]]]])
    expect(read(skimmer, sample(text, 2))).toMatchObject({ in: { in: { é: 2 } } });
});

it('refuses a line that was cut anywhere, also when the next one follows it at once', () => {
  const skimmer = new Skimmer(PATHS);
  const line = sample('Say "hi"', 12);
  read(skimmer, line);
  for (let length = 0; length < line.length; length++) {
    expect(() => read(skimmer, line.slice(0, length))).toThrow();
    expect(() => read(skimmer, line.slice(0, length + 1) + line)).toThrow();
  }
});
