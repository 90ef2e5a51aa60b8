import { gaugeOf, isDue, withMeasured, withOutcome } from './quota-record';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

it.each([
  ['15 points ahead', 65, 3.5, true],
  ['just short of that', 64.9, 3.5, false],
  ['in its first day', 90, 0.99, false],
  ['as its second day begins', 90, 1, true],
  ['after its reset', 200, 7, false],
])('marks a weekly window %s', (_, usedPercent, elapsedDays, ahead) => {
  const window = { usedPercent, durationMinutes: 10080, resetsAt: 7 * DAY, readAt: 0 };
  expect(gaugeOf(window, elapsedDays * DAY).ahead).toBe(ahead);
});

it('marks no other window', () => {
  expect(gaugeOf({ usedPercent: 99, durationMinutes: 300, resetsAt: 290 * MINUTE, readAt: 0 }, 0).ahead).toBe(false);
});

it('updates the windows that a session tells of, each with its own age, and never with an older figure', () => {
  const windows = [
    { durationMinutes: 300, usedPercent: 1 },
    { durationMinutes: 300, label: 'Large', usedPercent: 2 },
  ];
  const measure = (record, usedPercent, at) => withMeasured(record, [{ durationMinutes: 300, usedPercent }], at);
  const record = measure(measure(withOutcome({ windows: [] }, { windows }, 100), 9, 300), 5, 200);
  expect(record.windows).toMatchObject([
    { usedPercent: 9, readAt: 300 },
    { usedPercent: 2, readAt: 100 },
  ]);
  expect(measure({ windows: [], since: 100 }, 5, 50).windows).toEqual([]);
});

it('waits twice as long after each 429, up to an hour, and starts over after an answer', () => {
  let record = { windows: [] };
  const waits = Array.from(
    { length: 6 },
    () => (record = withOutcome(record, { throttled: true }, 0)).throttled.until / MINUTE,
  );
  expect(waits).toEqual([5, 10, 20, 40, 60, 60]);
  expect([59, 60].map((minutes) => isDue(record, minutes * MINUTE, true))).toEqual([false, true]);

  record = withOutcome(record, { windows: [{ usedPercent: 1 }] }, 0);
  expect([4, 5].map((minutes) => isDue(record, minutes * MINUTE, false))).toEqual([false, true]);
  expect(withOutcome(record, { throttled: true }, 0).throttled.until).toBe(5 * MINUTE);
});
