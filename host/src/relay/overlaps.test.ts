import { overlapsOf } from './overlaps';

const MINUTE = 60_000;
const toucher = (id, minute, file = '/shop/a.ts') => ({ id, touchedAt: { [file]: minute * MINUTE } });

it.each([
  { own: 0, theirs: 10, now: 10, until: 20 },
  { own: 10, theirs: 0, now: 19, until: 20 },
  { own: 10, theirs: 0, now: 20, until: undefined },
  { own: 0, theirs: 11, now: 11, until: undefined },
])('touches at minutes $own and $theirs, seen at $now, show until $until', ({ own, theirs, now, until }) => {
  const others = [toucher('api', theirs), toucher('docs', own, '/shop/b.ts'), { id: 'idle' }];
  expect(overlapsOf(toucher('web', own), others, now * MINUTE)).toEqual(
    until ? [{ path: '/shop/a.ts', session: 'api', until: until * MINUTE }] : [],
  );
});
