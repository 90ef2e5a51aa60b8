import { isolate } from './isolate';
import { currentLanguage, t } from './translate';

export const formatNumber = (value: number, options?: Intl.NumberFormatOptions) =>
  value.toLocaleString(currentLanguage(), options);

export function formatTime(at: number): string {
  return new Date(at).toLocaleTimeString(currentLanguage(), { hourCycle: 'h23' });
}

export function formatDate(at: number): string {
  return new Date(at).toLocaleString(currentLanguage(), { dateStyle: 'medium', timeStyle: 'short', hourCycle: 'h23' });
}

/** Short enough for a narrow row: 12345 is `12K`. */
export const formatCount = (count: number) => count.toLocaleString(currentLanguage(), { notation: 'compact' });

const MOST_LISTED = 8;

/** As in a sentence: `a, b, and 3 more`. */
export function formatList(items: string[]): string {
  const rest = items.length > MOST_LISTED ? [t('common.more', { count: items.length - MOST_LISTED })] : [];
  return new Intl.ListFormat(currentLanguage()).format([...items.slice(0, MOST_LISTED).map(isolate), ...rest]);
}

/** The time alone for today, and with its date otherwise. */
export function formatMoment(at: number): string {
  const isToday = new Date(at).toDateString() === new Date().toDateString();
  const day = isToday ? {} : ({ month: 'short', day: 'numeric' } as const);
  return new Date(at).toLocaleString(currentLanguage(), {
    ...day,
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
  });
}

/** An amount below a cent keeps its digits, so that it never reads as nothing. */
export function formatUsd(usd: number): string {
  const digits = usd > 0 && usd < 0.01 ? { maximumSignificantDigits: 2 } : {};
  return usd.toLocaleString(currentLanguage(), { style: 'currency', currency: 'USD', ...digits });
}

/** To the minute, once it is a minute or more. `withSeconds` keeps them for the first hour. */
export function formatDuration(seconds: number, { withSeconds = false } = {}): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return t('common.seconds', { seconds: Math.ceil(seconds) });
  if (minutes >= 60) return t('common.hours', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
  return t(withSeconds ? 'common.minutesAndSeconds' : 'common.minutes', { minutes, seconds: Math.floor(seconds % 60) });
}
