// `npm run bench [-- NAME…]`. It is no part of the tests, and means something only on an idle machine.
import { benchCommands } from './commands';
import { benchIdle } from './idle';
import { benchReview } from './review';
import { benchSearch } from './search';
import { benchStateLag } from './state-lag';
import { benchEcho } from './terminals/echo';
import { benchFlood } from './terminals/flood';
import { benchGrowth } from './terminals/growth';
import { benchMemory } from './terminals/memory';
import { benchWindow } from './terminals/window';
import { benchUsage } from './usage';
import { benchWorktrees } from './worktrees';

const BENCHMARKS = {
  flood: benchFlood,
  echo: benchEcho,
  memory: benchMemory,
  growth: benchGrowth,
  window: benchWindow,
  idle: benchIdle,
  commands: benchCommands,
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
