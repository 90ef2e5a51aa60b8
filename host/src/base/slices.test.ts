import { mapInSlices } from './slices';

it('maps in order, and lets the loop turn before a slow list is done', async () => {
  let [mapped, mappedAtTurn] = [0, Infinity];
  setImmediate(() => (mappedAtTurn = mapped));
  const results = await mapInSlices('ab'.repeat(50), (letter, index) => {
    for (const until = performance.now() + 0.1; performance.now() < until;);
    mapped++;
    return letter + index;
  });
  expect([results.length, results[0], results[99]]).toEqual([100, 'a0', 'b99']);
  expect(mappedAtTurn).toBeLessThan(100);
});
