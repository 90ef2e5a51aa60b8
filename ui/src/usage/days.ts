import { currentLanguage } from '../strings';

/** Days as the ledger names them, such as `2026-12-24`. Counting them in UTC keeps a change of clocks out of it. */

const DAY_MS = 86_400_000;

export const addDays = (day: string, count: number) =>
  new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);

export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Both included. Of a longer span, the last `most`. */
export function daysBetween(first: string, last: string, most: number): string[] {
  const length = Math.min(most, (Date.parse(last) - Date.parse(first)) / DAY_MS + 1);
  return Array.from({ length }, (_, index) => addDays(last, index + 1 - length));
}

export function formatDay(day: string, { weekday = false } = {}): string {
  const year = day.slice(0, 4) === today().slice(0, 4) ? undefined : 'numeric';
  const parts = { weekday: weekday ? 'short' : undefined, month: 'short', day: 'numeric', year } as const;
  return new Date(day).toLocaleDateString(currentLanguage(), { ...parts, timeZone: 'UTC' });
}
