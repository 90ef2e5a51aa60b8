import { timeOf, type ActivityEvent, type QuotaWindow } from '@belay/sdk';
import type { Title } from './hooks';

const WINDOW_MINUTES: Partial<Record<string, number>> = { '5h': 5 * 60, weekly: 7 * 24 * 60 };
const GROUPS: Partial<Record<string, string>> = { gemini: 'Gemini', '3p': 'Other models' };

/** A bucket's name is a group of models and a length, such as `gemini-5h`. */
export function bucketWindow(name: string): Pick<QuotaWindow, 'label' | 'durationMinutes'> {
  const dash = name.lastIndexOf('-');
  const durationMinutes = WINDOW_MINUTES[name.slice(dash + 1)];
  const group = durationMinutes && dash > 0 ? name.slice(0, dash) : name;
  return { label: GROUPS[group] ?? group, durationMinutes };
}

/** What the title command is told besides the title. It has no cost. */
export function measuredIn({ model, context_window: used, quota }: Title): ActivityEvent[] {
  const windows = Object.entries(quota ?? {}).flatMap(([name, bucket]) => {
    if (!bucket || bucket.disabled) return [];
    const usedPercent = Math.max(0, 100 - 100 * bucket.remaining_fraction);
    return { ...bucketWindow(name), usedPercent, resetsAt: timeOf(bucket.reset_time) };
  });
  const events: ActivityEvent[] = windows.length > 0 ? [{ type: 'quotaMeasured', windows }] : [];
  if (!model) return events;
  const context = used && { window: used.context_window_size, percent: used.used_percentage };
  return [...events, { type: 'measured', model: model.id, effort: model.effort || null, context }];
}
