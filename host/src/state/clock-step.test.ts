import { withNoTimeAfter } from './clock-step';
import { nextDeadline, STALE_MS } from './conclude';
import { reduce } from './reduce';
import { newTracker } from './tracker';

it('lets a hook go stale on time after the clock was set back', () => {
  const [before, after] = [9_000_000, 1000];
  const prompted = reduce(newTracker(before, true), {
    source: 'activity',
    event: { type: 'promptSubmitted' },
    at: before,
  });
  const interrupted = reduce(prompted, { source: 'screen', verdict: { state: 'ready' }, at: after });
  expect(nextDeadline(withNoTimeAfter(after, interrupted), after)).toBe(after + STALE_MS);
  expect(withNoTimeAfter(before, interrupted)).toBe(interrupted);
});
