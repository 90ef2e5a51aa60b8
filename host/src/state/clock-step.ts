import type { Tracker } from './tracker';

/** Once the clock has been set back, a wait that began before would last until the clock had caught up. */
export function withNoTimeAfter(now: number, tracker: Tracker): Tracker {
  const { screen, status, activity } = tracker;
  if (Math.max(tracker.since, screen.since, screen.changedAt, status?.at ?? 0, activity?.at ?? 0) <= now)
    return tracker;
  const capped = (at: number) => Math.min(at, now);
  return {
    ...tracker,
    since: capped(tracker.since),
    screen: {
      ...screen,
      since: capped(screen.since),
      changedAt: capped(screen.changedAt),
      changingSince: capped(screen.changingSince),
    },
    status: status && { ...status, at: capped(status.at) },
    activity: activity && { ...activity, at: capped(activity.at) },
  };
}
