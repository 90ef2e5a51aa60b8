import { jest } from '@jest/globals';
import { batchAcknowledgements } from '@belay/sdk';
import { Viewer } from './viewer';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** A client that acknowledges as the window does. A snapshot tells how much had been printed when it was taken. */
function watch() {
  const watched = { printed: 0, shown: 0, streamed: 0, snapshots: 0 };
  const acknowledge = batchAcknowledgements((length) => setTimeout(() => viewer.acknowledge(length)));
  const receive = ({ type, data, printed }) => {
    if (type === 'snapshot') Object.assign(watched, { shown: printed, snapshots: watched.snapshots + 1 });
    else Object.assign(watched, { shown: watched.shown + data.length, streamed: watched.streamed + data.length });
    acknowledge(data.length);
  };
  const viewer = new Viewer(receive, () => ({ data: 'x'.repeat(20_000), printed: watched.printed }));
  const print = (lengthEachMs, forMs) => {
    for (let ms = 0; ms < forMs; ms++) {
      watched.printed += lengthEachMs;
      viewer.output('x'.repeat(lengthEachMs));
      jest.advanceTimersByTime(1);
    }
    jest.runAllTimers();
  };
  return Object.assign(watched, { print });
}

it.each([
  ['a burst', 50_000, 20],
  ['steady output', 2000, 2000],
])('streams all of %s', (_, lengthEachMs, forMs) => {
  const watched = watch();
  watched.print(lengthEachMs, forMs);
  expect(watched).toMatchObject({ streamed: lengthEachMs * forMs, snapshots: 1 });
});

it('shows a flood as twenty pictures a second, ends on its last, and then streams again', () => {
  const watched = watch();
  watched.print(30_000, 2000);
  expect(watched.streamed).toBeLessThan(2_000_000);
  expect(watched.snapshots).toBeGreaterThanOrEqual(38);
  expect(watched.snapshots).toBeLessThanOrEqual(42);
  expect(watched.shown).toBe(watched.printed);

  const { snapshots } = watched;
  watched.print(10, 100);
  expect(watched).toMatchObject({ shown: watched.printed, snapshots });
});
