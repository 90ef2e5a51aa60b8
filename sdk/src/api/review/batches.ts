/** Leaves each file 2 KB of the largest request. */
const FILES_PER_REQUEST = 500;

/** Files in lists of a bounded length, which by default each fit one request. */
export function inBatches<Item>(items: readonly Item[], size = FILES_PER_REQUEST): Item[][] {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, index) => items.slice(index * size, (index + 1) * size));
}
