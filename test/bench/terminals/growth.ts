import { setTimeout as delay } from 'node:timers/promises';
import { median, sized, timed, verdictOn, withCleanup } from '../measuring';
import { cpuSecondsOf, megabytesOf } from '../process-use';
import { startAll, startBelay } from './contenders';

const MANY = sized('SESSIONS', 200);
const FEW = MANY / 10;
const WORK_MS = sized('SECONDS', 5) * 1000;

const MEASURES = {
  openMs: 'Opening them one by one, ms',
  megabytes: 'Memory of keeper and host, MB',
  cpu: 'CPU while each prints four lines a second, % of a core',
  listMs: 'Listing them, ms',
  restartMs: 'Restarting the host, ms',
};

const measure = (count) =>
  withCleanup(async (atEnd) => {
    const [{ belay, pids, open }] = await startAll(atEnd, [startBelay]);
    // The first session also pays for reading the login shell's environment.
    await (await open('echo')).close();
    const lines = [];
    const openMs = await timed(async () => {
      while (lines.length < count) lines.push(await open('spin'));
    });
    const begin = async (line) => {
      await line.time('\r', 'working');
      line.detach();
    };
    await Promise.all(lines.map(begin));

    const cpuBefore = cpuSecondsOf(pids);
    const workedMs = await timed(() => delay(WORK_MS));
    const cpu = (100_000 * (cpuSecondsOf(pids) - cpuBefore)) / workedMs;
    const megabytes = megabytesOf(pids);
    const lists = [];
    while (lists.length < 21) lists.push(await timed(() => belay.call('sessions.list')));
    const restartMs = await timed(() => belay.json('restart'));
    return { openMs, megabytes, cpu, listMs: median(lists), restartMs };
  });

export async function benchGrowth() {
  const [few, many] = [await measure(FEW), await measure(MANY)];
  console.log(`From ${FEW} to ${MANY} sessions`);
  for (const [key, title] of Object.entries(MEASURES)) {
    const ratio = many[key] / few[key];
    const figures = `${few[key].toFixed(1)} to ${many[key].toFixed(1)}, ${ratio.toFixed(1)} times`;
    console.log(`  ${title}: ${figures}; ${verdictOn(ratio, { atMost: MANY / FEW })}`);
  }
}
