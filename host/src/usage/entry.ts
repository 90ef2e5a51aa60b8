import type { Counts } from '../prices';

/** One response on its way from the ledger to a sum. */
export interface Entry extends Counts {
  at: number;
  profile: string | null;
  model: string | null;
  vendor: string | null;
  /** A copy whose original has not been seen. */
  inherited: boolean;
  costUsd: number | null;
  credits: number | null;
  /** The cost comes from a price list. */
  estimated?: boolean;
  /** No response, but a cost that the CLI counted beside them. */
  isExtra?: boolean;
}

/** For what is known only by its time. */
export function blankEntry(at: number, profile: string | null): Entry {
  const counts = { freshInput: null, cacheRead: null, cacheWrite: null, cacheWrite1h: null, output: null };
  return { at, profile, model: null, vendor: null, inherited: false, costUsd: null, credits: null, ...counts };
}

export const hasTokens = ({ freshInput, cacheRead, cacheWrite, output }: Entry): boolean =>
  (freshInput ?? cacheRead ?? cacheWrite ?? output) !== null;

export const tokensIn = ({ freshInput, cacheRead, cacheWrite, output }: Omit<Counts, 'cacheWrite1h'>): number =>
  (freshInput ?? 0) + (cacheRead ?? 0) + (cacheWrite ?? 0) + (output ?? 0);
