import { windowLength, type Gauge, type Quota } from '@belay/sdk';
import { t } from '../strings';

export function gaugeName({ label, durationMinutes }: Gauge): string {
  const length = durationMinutes === null ? undefined : windowLength(durationMinutes);
  const lasting = length && t(`quota.${length.unit}`, { count: length.count });
  return [lasting, label].filter(Boolean).join(' · ') || t('quota.plan');
}

export function ageText({ readAt }: Gauge, now: number): string {
  const minutes = Math.floor((now - readAt) / 60_000);
  if (minutes < 1) return t('quota.readNow');
  if (minutes < 60) return t('quota.readMinutes', { count: minutes });
  if (minutes < 48 * 60) return t('quota.readHours', { count: Math.floor(minutes / 60) });
  return t('quota.readDays', { count: Math.floor(minutes / (24 * 60)) });
}

/** The window that will stop the work first, for where there is room for one. */
export function fullestOf({ windows }: Quota): Gauge | undefined {
  const known = windows.filter(({ usedPercent }) => usedPercent !== null);
  return known.toSorted((a, b) => (b.usedPercent ?? 0) - (a.usedPercent ?? 0))[0];
}

export const shortText = (gauge: Gauge) =>
  t('quota.short', { name: gaugeName(gauge), percent: Math.round(gauge.usedPercent ?? 0) });
