import { median, sized, verdictOn, withCleanup } from '../measuring';
import { cpuSecondsOf } from '../process-use';
import { startAll } from './contenders';
import { FINISHED, TEXTS } from './programs';

const MEGABYTES = sized('FLOOD_MEGABYTES', 50);
const ROUNDS = sized('ROUNDS', 3);
const TARGETS = { dense: 2, plain: 1.3 };

/** From Enter until the client has the line that follows the text. */
async function flood(contender, kind, bytesOfText, megabytes) {
  const copies = Math.ceil((megabytes * 1e6) / bytesOfText);
  const line = await contender.open('repeat', kind, copies);
  const cpuBefore = cpuSecondsOf(contender.pids);
  const ms = await line.time('\r', FINISHED);
  const cpu = cpuSecondsOf(contender.pids) - cpuBefore;
  await line.close();
  const bytes = copies * bytesOfText;
  return { speed: bytes / 1000 / ms, cpu, delivered: (100 * line.received) / bytes };
}

export const benchFlood = () =>
  withCleanup(async (atEnd) => {
    const contenders = await startAll(atEnd);
    for (const [kind, title] of Object.entries(TEXTS)) {
      const bytes = contenders[0].bytes[kind];
      const rounds = contenders.map(() => []);
      for (const contender of contenders) await flood(contender, kind, bytes, MEGABYTES / 10);
      for (let round = 0; round < ROUNDS; round++) {
        for (const [index, contender] of contenders.entries())
          rounds[index].push(await flood(contender, kind, bytes, MEGABYTES));
      }

      console.log(`A flood of ${MEGABYTES} MB, ${title}; medians of ${ROUNDS} rounds`);
      const usual = (index, measure, digits) => median(rounds[index].map((each) => each[measure])).toFixed(digits);
      for (const [index, { name }] of contenders.entries()) {
        const [speed, cpu, delivered] = [
          usual(index, 'speed', 1),
          usual(index, 'cpu', 2),
          usual(index, 'delivered', 0),
        ];
        console.log(`  ${name}: ${speed} MB/s, ${cpu} s of CPU, and its client got ${delivered}% as many bytes`);
      }
      const ratio = usual(0, 'speed', 3) / usual(1, 'speed', 3);
      console.log(`  ${ratio.toFixed(2)} times tmux's throughput; ${verdictOn(ratio, { atLeast: TARGETS[kind] })}`);
    }
  });
