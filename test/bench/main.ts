// `npm run bench [-- NAME…]`. It is no part of the tests, and means something only on an idle machine.
import { benchReview } from './review';
import { benchSearch } from './search';
import { benchStateLag } from './state-lag';
import { benchUsage } from './usage';
import { benchWorktrees } from './worktrees';

const BENCHMARKS = {
  worktrees: benchWorktrees,
  'state-lag': benchStateLag,
  usage: benchUsage,
  search: benchSearch,
  review: benchReview,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
for (const name of names) {
  if (!(name in BENCHMARKS)) throw new Error(`There is no benchmark "${name}". There are: ${Object.keys(BENCHMARKS)}`);
  await BENCHMARKS[name]();
}
