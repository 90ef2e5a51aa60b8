// `npm run bench [-- NAME…]`. It is no part of the tests, and means something only on an idle machine.
import { benchStateLag } from './state-lag';
import { benchWorktrees } from './worktrees';

const BENCHMARKS = { worktrees: benchWorktrees, 'state-lag': benchStateLag };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
for (const name of names) {
  if (!(name in BENCHMARKS)) throw new Error(`There is no benchmark "${name}". There are: ${Object.keys(BENCHMARKS)}`);
  await BENCHMARKS[name]();
}
