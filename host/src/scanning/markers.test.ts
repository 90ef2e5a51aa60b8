import fc from 'fast-check';
import { searchWithin } from './markers';

const text = (constraints) => fc.string({ unit: fc.constantFrom(...'ab"é'), ...constraints });

it('finds a marker exactly where the start of a line holds one', () => {
  const markers = fc.array(text({ minLength: 1, maxLength: 6 }), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(
      markers,
      text(),
      text({ maxLength: 80, size: 'max' }),
      text(),
      fc.nat(100),
      (markers, before, line, after, bytes) => {
        const wanted = markers.map((marker) => Buffer.from(marker));
        const [start, end] = [before, before + line].map((part) => Buffer.byteLength(part));
        const isMarked = searchWithin(wanted, bytes)(Buffer.from(before + line + after));
        const head = Buffer.from(line).subarray(0, bytes);
        expect(isMarked(start, end)).toBe(wanted.some((marker) => head.includes(marker)));
      },
    ),
    { numRuns: 1000, seed: 1 },
  );
});
