/** What commands call the account that a CLI uses by itself. No profile can take this name. */
export const DEFAULT_PROFILE = 'default';

/** Outdated whenever `accounts.list` would answer otherwise. */
export const ACCOUNTS_TOPIC = 'accounts';

/** How a command names a profile, ready for a shell. */
export function profileWords({ name, provider }: { name: string; provider: string }): string {
  const word = /^[\w.@+-]+$/.test(name) ? name : `'${name.replaceAll("'", "'\\''")}'`;
  return `${word} --provider ${provider}`;
}

/** A window's length in the largest unit that divides it. */
export function windowLength(minutes: number): { count: number; unit: 'day' | 'hour' | 'minute' } {
  if (minutes % (24 * 60) === 0) return { count: minutes / (24 * 60), unit: 'day' };
  return minutes % 60 === 0 ? { count: minutes / 60, unit: 'hour' } : { count: Math.round(minutes), unit: 'minute' };
}
