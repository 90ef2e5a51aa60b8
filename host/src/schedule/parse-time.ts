import { BelayError } from '@belay/sdk';

const UNIT_MS = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const SPAN = /^(?:\+|in )?((?:\d+[smhd] ?)+)$/;
const CLOCK = /^([01]?\d|2[0-3]):([0-5]\d)$/;
const DATE = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?)$/;

function readTime(text: string, now: number): number {
  const span = SPAN.exec(text)?.[1];
  if (span) {
    const parts = [...span.matchAll(/(\d+)([smhd])/g)];
    return parts.reduce((at, [, count, unit]) => at + Number(count) * UNIT_MS[unit as keyof typeof UNIT_MS], now);
  }
  const [, hours, minutes] = CLOCK.exec(text) ?? [];
  if (hours) {
    const time = new Date(now);
    time.setHours(Number(hours), Number(minutes), 0, 0);
    return time.getTime() > now ? time.getTime() : time.setDate(time.getDate() + 1);
  }
  const [, day = '', time] = DATE.exec(text) ?? [];
  // Date would take the 30th of February for a day in March.
  return new Date(day).toJSON()?.startsWith(day) ? Date.parse(`${day}T${time}`) : NaN;
}

/** A span from now, the next time that the local clock shows this, or a date and time, local unless it has a zone. */
export function parseTime(text: string, now = Date.now()): number {
  const at = new Date(readTime(text.trim(), now)).getTime();
  if (!Number.isNaN(at)) return at;
  throw new BelayError('usage', `"${text}" is not a time. Give one such as +90m, 17:30 or 2027-01-04T09:00.`);
}
