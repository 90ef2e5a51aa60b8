import { windowLength, type AccountEntry, type Gauge } from '@belay/sdk';
import { table } from '../cli';

/** Accounts and their quota, for people at a terminal. */

const BAR_CELLS = 10;

function span(ms: number): string {
  const minutes = Math.max(0, Math.round(ms / 60_000));
  const [days, hours] = [Math.floor(minutes / 1440), Math.floor(minutes / 60) % 24];
  if (days > 0) return `${days} d ${hours} h`;
  return hours > 0 ? `${hours} h ${minutes % 60} min` : `${minutes} min`;
}

function nameOf({ label, durationMinutes }: Gauge): string {
  const length = durationMinutes === null ? undefined : windowLength(durationMinutes);
  return [length && `${length.count}-${length.unit}`, label].filter(Boolean).join(', ') || 'plan';
}

function gaugeRow(gauge: Gauge, now: number): string[] {
  const { usedPercent, resetsAt, readAt, ahead } = gauge;
  const age = now - readAt < 60_000 ? 'read just now' : `read ${span(now - readAt)} ago`;
  if (usedPercent === null) return [nameOf(gauge), 'not read since its reset', '', age];
  const bar = '█'.repeat(Math.round((Math.min(usedPercent, 100) * BAR_CELLS) / 100)).padEnd(BAR_CELLS, '░');
  const used = `${bar} ${Math.round(usedPercent)}% used${ahead ? ', ahead of pace' : ''}`;
  return [nameOf(gauge), used, resetsAt === null ? '' : `resets in ${span(resetsAt - now)}`, age];
}

export function quotaText(accounts: readonly AccountEntry[], now: number): string {
  const blocks = accounts.map(({ provider, name, quota: { plan, windows, reason } }) => {
    const gauges = windows.length > 0 ? table(windows.map((gauge) => gaugeRow(gauge, now))).split('\n') : [];
    const lines = [...gauges, ...(reason ? [table([[reason]])] : [])];
    return [table([[provider, name, plan ?? '']]), ...lines.map((line) => `  ${line}`)].join('\n');
  });
  return blocks.join('\n\n');
}

export function loginText({ login }: AccountEntry): string {
  if (login?.loggedIn === false) return 'logged out';
  const who = login?.email ?? (login?.loggedIn ? 'logged in' : 'unknown');
  return login?.detail ? `${who} (${login.detail})` : who;
}
