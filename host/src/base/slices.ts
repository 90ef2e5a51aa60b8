import { setImmediate as nextTurn } from 'node:timers/promises';

/** How long a keystroke may wait behind a list. */
const SLICE_MS = 1;
/** Reading the clock costs about as much as an item. */
const ITEMS_A_LOOK = 32;

/** `map` for a list of thousands, which lets the loop turn in between. */
export async function mapInSlices<Item, Result>(
  items: Iterable<Item>,
  map: (item: Item, index: number) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let since = performance.now();
  for (const item of items) {
    const count = results.push(map(item, results.length));
    if (count % ITEMS_A_LOOK !== 0 || performance.now() - since < SLICE_MS) continue;
    await nextTurn();
    since = performance.now();
  }
  return results;
}
