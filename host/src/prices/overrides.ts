import { messageOf } from '@belay/sdk';
import { z } from 'zod';
import { describeIssues, readUtf8IfPresent } from '../base';
import { JsonDocument } from '../json';
import type { Rates } from './rates';

/** The prices that a user has written down, by model. */

const rate = z.number().min(0).max(1e6);
const entrySchema = z.strictObject({
  input: rate,
  output: rate,
  cacheRead: rate.optional(),
  cacheWrite: rate.optional(),
  cacheWrite1h: rate.optional(),
});
const EXAMPLE = '{"my-model": {"input": 3, "output": 15}}';

export interface Overrides {
  /** By name in lower case. One that ends in `*` stands for all that begin so. */
  models: [name: string, rates: Rates][];
  problems: string[];
}

function entriesIn(file: string): [string, unknown][] {
  const { value } = new JsonDocument(readUtf8IfPresent(file) ?? '');
  if (value === undefined) return [];
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw new Error('it is not an object');
  return Object.entries(value);
}

/** A faulty entry costs that entry alone. */
export function readOverrides(file: string): Overrides {
  const overrides: Overrides = { models: [], problems: [] };
  try {
    for (const [name, entry] of entriesIn(file)) {
      const { data, error } = entrySchema.safeParse(entry);
      if (error) {
        const reason = describeIssues(error);
        overrides.problems.push(`The price of "${name}" in ${file} is not used (${reason}). Write it as ${EXAMPLE}.`);
        continue;
      }
      const rates: Rates = {
        input_mtok: data.input,
        output_mtok: data.output,
        cache_read_mtok: data.cacheRead,
        cache_write_mtok: data.cacheWrite,
        cache_write_1h_mtok: data.cacheWrite1h,
      };
      overrides.models.push([name.trim().toLowerCase(), rates]);
    }
  } catch (error) {
    overrides.problems.push(`${file} is not used (${messageOf(error)}). Write it as ${EXAMPLE}.`);
  }
  return overrides;
}

/** A whole name wins, and then the longest beginning. */
export function overrideFor({ models }: Overrides, model: string): Rates | undefined {
  const wanted = model.toLowerCase();
  const beginnings = models.filter(([name]) => name.endsWith('*') && wanted.startsWith(name.slice(0, -1)));
  return (models.find(([name]) => name === wanted) ?? beginnings.sort(([a], [b]) => b.length - a.length)[0])?.[1];
}
