import fs from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { FAULTS } from './faults';
import { checkAgents, checkErrands, checkResources, checkWrites, measure } from './invariants';
import { Traffic } from './traffic';
import { World } from './world';

const USAGE = `npm run soak -- [--seed N] [--passes N] [--agents N] [--hold MS] [FAULT...]\nFaults: ${Object.keys(FAULTS).join(', ')}`;
/** The default `hold` outlasts the 5 s for which SQLite waits for a lock. */
const DEFAULTS = { seed: 1, passes: 5, agents: 4, hold: 12_000 };

function parseOptions() {
  const options = Object.fromEntries(Object.keys(DEFAULTS).map((name) => [name, { type: 'string' }]));
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const numbers = {
    ...DEFAULTS,
    ...Object.fromEntries(Object.entries(values).map(([name, text]) => [name, Number(text)])),
  };
  const isValid = Object.values(numbers).every((each) => Number.isInteger(each) && each > 0);
  if (!isValid || positionals.some((name) => !(name in FAULTS))) throw new Error(USAGE);
  return { ...numbers, faults: positionals.length > 0 ? positionals : Object.keys(FAULTS) };
}

const describe = ({ descriptors, processes, memoryBytes }) =>
  `${descriptors} descriptors, ${processes} processes, ${Math.round(memoryBytes / 1024 / 1024)} MB`;

async function round(world, strike) {
  const traffic = new Traffic(world);
  try {
    await traffic.flows(1 + world.random(4));
    await delay(world.random(50));
    await strike(traffic);
    await traffic.flows(2);
  } finally {
    await traffic.stop();
  }
  const outcome = { keeperDied: Boolean(traffic.mayLoseAgents) };
  await checkAgents(world, outcome);
  await checkErrands(world, traffic, outcome);
  checkWrites(world, traffic);
  return traffic.errands.length;
}

async function soak(world, { agents, passes, faults, hold }) {
  await world.start(agents);
  // What Belay opens on first use belongs to the start.
  await round(world, () => {});
  const start = await measure(world);
  console.log(`start: ${describe(start)}`);
  for (let pass = 0; pass < passes; pass++) {
    for (const left = [...faults]; left.length > 0;) {
      const [name] = left.splice(world.random(left.length), 1);
      process.stdout.write(`${name}: `);
      if (name === 'fill-disk' && !world.disk) {
        console.log('skipped, since this machine allows no mount namespace');
        continue;
      }
      const errands = await round(world, (traffic) => FAULTS[name](world, traffic, hold));
      console.log(`held, with ${errands} errands; ${describe(await checkResources(world, start))}`);
    }
  }
}

async function explain({ belay, workers = [] }) {
  for (const { colleague } of workers) console.error((await belay.describe(colleague)).slice(0, 3000));
  console.error(fs.readFileSync(`${belay.home}/logs/host.log`, 'utf8').slice(-3000));
}

const options = parseOptions();
console.log(`seed ${options.seed}`);
const world = new World(options.seed);
try {
  await soak(world, options);
} catch (error) {
  process.exitCode = 1;
  console.error(error);
  await explain(world);
} finally {
  await world.dispose();
}
// A stub that was killed in mid-action leaves its timer behind.
process.exit();
