import type { HttpResponse } from './services';
import type { InstalledCli } from './spawn';

/** One limit of a plan. Its label and length together tell it from the plan's others. */
export interface QuotaWindow {
  /** From 0. It may pass 100. */
  usedPercent: number;
  durationMinutes?: number;
  /** What it limits, where its length does not say enough: a group of models, or credits. */
  label?: string;
  /** Milliseconds since the epoch. */
  resetsAt?: number;
}

export type QuotaReading =
  | { windows: readonly QuotaWindow[]; plan?: string }
  /** This account has no figures to give, as on an API key. The text says why. */
  | { absent: string }
  /** The provider answered 429. Belay waits at least this long, and longer each time. */
  | { throttled: true; retryAfterSeconds?: number };

/**
 * How much of an account's plan is used. Belay asks only while someone looks, and keeps each answer for some minutes.
 * A throw keeps the last reading, with the message beside it. A running session can also send `quotaMeasured`.
 */
export interface QuotaRung {
  /** Asks the CLI itself. It must spend nothing of the plan. */
  read?: (cli: InstalledCli) => QuotaReading | Promise<QuotaReading>;
  /** Called in place of `read` once the user has opted in. It may read the login's token, and must never refresh it. */
  readWithToken?: (cli: InstalledCli) => QuotaReading | Promise<QuotaReading>;
}

/** For `readWithToken`: what an answer other than 200 means. One that tells nothing of the account throws. */
export function refusalIn({ status, headers }: HttpResponse): QuotaReading | undefined {
  if (status === 200) return undefined;
  if (status === 429)
    return { throttled: true, retryAfterSeconds: Math.max(0, Number(headers['retry-after'])) || undefined };
  if (status !== 401 && status !== 403) throw new Error(`The provider answered with status ${status}.`);
  return { absent: 'The provider refused the saved token. The CLI renews that when it next runs.' };
}
