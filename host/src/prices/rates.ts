import type { ModelPrice } from '@pydantic/genai-prices';

/** Dollars for a million tokens, under the price library's names. A tier applies to all of a response with that much input. */
export type Rates = ModelPrice;

export interface Counts {
  freshInput: number | null;
  cacheRead: number | null;
  cacheWrite: number | null;
  /** Part of `cacheWrite`. */
  cacheWrite1h: number | null;
  output: number | null;
}

function rateAt(rate: Rates[string], input: number): number {
  if (typeof rate !== 'object') return rate ?? 0;
  let highest: (typeof rate.tiers)[number] | undefined;
  for (const tier of rate.tiers) if (input > tier.start && tier.start > (highest?.start ?? -Infinity)) highest = tier;
  return highest?.price ?? rate.base;
}

/** The library's own sum takes 0.1 ms, which is too long for a ledger. A test holds this one to it. */
export function costAt(rates: Rates, counts: Counts): number {
  const [fresh, read, write] = [counts.freshInput ?? 0, counts.cacheRead ?? 0, counts.cacheWrite ?? 0];
  const forHour = Math.min(counts.cacheWrite1h ?? 0, write);
  const input = fresh + read + write;
  const writeRate = rates.cache_write_mtok ?? rates.input_mtok;
  const millionths =
    fresh * rateAt(rates.input_mtok, input) +
    read * rateAt(rates.cache_read_mtok ?? rates.input_mtok, input) +
    (write - forHour) * rateAt(writeRate, input) +
    forHour * rateAt(rates.cache_write_1h_mtok ?? writeRate, input) +
    (counts.output ?? 0) * rateAt(rates.output_mtok, input);
  return millionths / 1e6 + rateAt(rates.requests_kcount, input) / 1000;
}
