/** Leaves each file 2 KB of the largest request. */
const BATCH_SIZE = 500;

/** Files in lists that each fit one request. */
export function inBatches<Item>(items: readonly Item[]): Item[][] {
  const count = Math.ceil(items.length / BATCH_SIZE);
  return Array.from({ length: count }, (_, index) => items.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE));
}
