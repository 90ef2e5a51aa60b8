import type { Gauge, QuotaReading, QuotaWindow } from '@belay/sdk';

const MINUTE_MS = 60_000;
const DAY_MINUTES = 24 * 60;
const WEEK_MINUTES = 7 * DAY_MINUTES;

/** Providers throttle these routes, and a session that runs sends fresher figures by itself. */
const FRESH_MS = 5 * MINUTE_MS;
const AFTER_FAILURE_MS = MINUTE_MS;
const LONGEST_BACK_OFF_MS = 60 * MINUTE_MS;
const LONGEST_RETRY_AFTER_MS = DAY_MINUTES * MINUTE_MS;
const AHEAD_POINTS = 15;

interface ReadWindow extends QuotaWindow {
  readAt: number;
}

/** All that is stored about one account's quota. */
export interface QuotaRecord {
  windows: ReadWindow[];
  plan?: string;
  /** When the windows were last replaced as a whole. What a session measured before that is out of date. */
  since?: number;
  /** Until when the last answer stands. */
  freshUntil?: number;
  /** Why the CLI has no figures. */
  absent?: string;
  /** Why the last attempt brought none. */
  failure?: string;
  /** How many 429s came in a row, and when the provider may be asked again. */
  throttled?: { count: number; until: number };
}

export type Outcome = QuotaReading | { failure: string };

const isSameWindow = (a: QuotaWindow, b: QuotaWindow) => a.label === b.label && a.durationMinutes === b.durationMinutes;

/** A session tells only of the windows that it uses, so the others stay. So does one that was read later. */
export function withMeasured(record: QuotaRecord, windows: readonly QuotaWindow[], at: number): QuotaRecord {
  if (at < (record.since ?? 0)) return record;
  const latest = (known: ReadWindow) => {
    const measured = windows.find((each) => isSameWindow(each, known));
    return measured && at >= known.readAt ? { ...measured, readAt: at } : known;
  };
  const added = windows.filter((each) => !record.windows.some((known) => isSameWindow(each, known)));
  return { ...record, windows: [...record.windows.map(latest), ...added.map((each) => ({ ...each, readAt: at }))] };
}

/** The record once the CLI has been asked. Whatever brings no figures leaves the last ones, with their age. */
export function withOutcome(record: QuotaRecord, outcome: Outcome, now: number): QuotaRecord {
  const { windows, plan, since } = record;
  if ('failure' in outcome) return { ...record, failure: outcome.failure, freshUntil: now + AFTER_FAILURE_MS };
  if ('throttled' in outcome) {
    const count = (record.throttled?.count ?? 0) + 1;
    const backOff = Math.min(FRESH_MS * 2 ** (count - 1), LONGEST_BACK_OFF_MS);
    const asked = Math.min((outcome.retryAfterSeconds ?? 0) * 1000, LONGEST_RETRY_AFTER_MS);
    return { windows, plan, since, throttled: { count, until: now + Math.max(backOff, asked) } };
  }
  const freshUntil = now + FRESH_MS;
  if ('absent' in outcome) return { windows, since, absent: outcome.absent, freshUntil };
  const absent = outcome.windows.length === 0 ? 'The provider names no limit for this account.' : undefined;
  const read = outcome.windows.map((each) => ({ ...each, readAt: now }));
  return { windows: read, plan: outcome.plan, since: now, absent, freshUntil };
}

export function isDue({ freshUntil = 0, throttled }: QuotaRecord, now: number, force: boolean): boolean {
  return now >= (throttled?.until ?? 0) && (force || now >= freshUntil);
}

/** Not in its first day, when one busy afternoon is far ahead and means little. */
function isAhead({ usedPercent, durationMinutes, resetsAt }: QuotaWindow, now: number): boolean {
  if (durationMinutes !== WEEK_MINUTES || resetsAt === undefined) return false;
  const elapsedMinutes = WEEK_MINUTES - (resetsAt - now) / MINUTE_MS;
  return elapsedMinutes >= DAY_MINUTES && usedPercent - (100 * elapsedMinutes) / WEEK_MINUTES >= AHEAD_POINTS;
}

/** What has been used since a reset is not known, so it is not shown as nothing. */
export function gaugeOf(window: ReadWindow, now: number): Gauge {
  const { label = null, durationMinutes = null, resetsAt = null, usedPercent, readAt } = window;
  const hasReset = resetsAt !== null && resetsAt <= now;
  return {
    ...{ label, durationMinutes, resetsAt, readAt },
    usedPercent: hasReset ? null : usedPercent,
    ahead: !hasReset && isAhead(window, now),
  };
}
