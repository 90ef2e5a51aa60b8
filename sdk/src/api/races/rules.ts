import type { RaceEntry } from './facets';

/** Apart from the schemas, so that the window can use them without loading zod. */

export const MAX_CONTENDERS = 8;

export const workedSeconds = ({ workedMs, workingSince }: RaceEntry, now: number) =>
  Math.round((workedMs + Math.max(0, now - (workingSince ?? now))) / 1000);

export function sizeOfDiff(files: readonly { added: number; removed: number }[]) {
  const sum = (lines: 'added' | 'removed') => files.reduce((total, file) => total + file[lines], 0);
  return { files: files.length, added: sum('added'), removed: sum('removed') };
}
