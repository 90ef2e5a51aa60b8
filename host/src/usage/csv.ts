import type { UsageGrouping, UsageRow } from '@belay/sdk';
import { stringify } from 'csv-stringify/sync';
import { oneLine } from '../base';

const FIGURES = ['freshInput', 'cacheRead', 'cacheWrite', 'output', 'costUsd', 'estimated', 'credits'];
const ABOUT = ['title', 'provider', 'project', 'instructionsLength'];

/** An empty cell was not recorded. Text that a spreadsheet would run as a formula gets an apostrophe in front. */
export function toCsv(by: UsageGrouping, rows: readonly UsageRow[]): string {
  const columns = [{ key: 'key', header: by }, ...(by === 'conversation' ? ABOUT : []), ...FIGURES, 'unpricedModels'];
  const records = rows.map((row) => ({ ...row, ...row.conversation, unpricedModels: row.unpricedModels.join(' ') }));
  return stringify(records, {
    header: true,
    columns,
    escape_formulas: true,
    // Also where a semicolon separates cells, no part of a text may start one.
    quoted_match: ';',
    cast: { boolean: String, string: oneLine },
  });
}
