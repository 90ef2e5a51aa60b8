import { setTimeout as delay } from 'node:timers/promises';
import { Belay } from '../../rig/belay';
import { Stubs } from '../../rig/stub';
import { median, percentile, sized, verdictOn, withCleanup } from '../measuring';
import { cpuSecondsOf, megabytesReadBy } from '../process-use';
import { transcriptSet } from '../transcripts';
import { startAll, startBareRelay, startBelay, startTmux, startTtyd } from './contenders';
import { heavyWork } from './heavy-work';

const KEYS = sized('KEYS', 300);
const ROUNDS = sized('ROUNDS', 5);
const FLOODS = 3;
/** Long enough for every process on the way to go back to sleep. */
const PAUSE_MS = 2;
/** None is part of an escape sequence that a contender sends. */
const CHARACTERS = '~^_|&';

/** The time of each key, from the client to the program and back. */
async function typeWhile(line, goesOn) {
  const times = [];
  while (goesOn(times.length)) {
    const key = CHARACTERS[times.length % CHARACTERS.length];
    times.push(await line.time(key, key));
    await delay(PAUSE_MS);
  }
  return times;
}

async function round(contender, floods) {
  const lines = [await contender.open('echo')];
  while (lines.length <= floods) lines.push(await contender.open('endless', 'dense'));
  await Promise.all(lines.slice(1).map((line) => line.time('\r', 'the')));
  const used = () => [process.pid, ...contender.pids].map((pid) => cpuSecondsOf([pid]));
  const before = used();
  const [readBefore, start] = [megabytesReadBy(contender.pids[0]), performance.now()];
  const times = await typeWhile(lines[0], (count) => count < KEYS);
  const floodSpeed = ((megabytesReadBy(contender.pids[0]) - readBefore) * 1000) / (performance.now() - start);
  const cpu = used().map((seconds, index) => seconds - before[index]);
  await Promise.all(lines.map((line) => line.close()));
  return { times, cpu, floodSpeed };
}

function summarize(name, times) {
  const [p50, p99] = [0.5, 0.99].map((share) => percentile(times, share));
  const figures = `p50 ${p50.toFixed(2)} ms, p99 ${p99.toFixed(2)} ms, at worst ${Math.max(...times).toFixed(0)} ms`;
  console.log(`  ${name}: ${figures}, of ${times.length} keys`);
  return { p50, p99 };
}

function judge(measure, ours, theirs, atMost) {
  console.log(`  ${measure}: ${(ours / theirs).toFixed(2)} times tmux's; ${verdictOn(ours / theirs, { atMost })}`);
}

/** The keys of all rounds count together, except those of the first, which only warms up. */
async function compare(title, contenders, floods) {
  const rounds = contenders.map(() => []);
  for (let count = 0; count <= ROUNDS; count++) {
    for (const [index, contender] of contenders.entries()) rounds[index].push(await round(contender, floods));
  }
  console.log(title);
  return contenders.map(({ name }, index) => {
    const counted = rounds[index].slice(1);
    const figures = summarize(
      name,
      counted.flatMap(({ times }) => times),
    );
    const msAKey = (part) => (1000 * counted.reduce((sum, { cpu }) => sum + cpu[part], 0)) / (KEYS * ROUNDS);
    const [client, ...servers] = counted[0].cpu.map((_, part) => msAKey(part).toFixed(2));
    console.log(`    CPU for each key: ${client} ms in the client, ${servers.join(' and ')} ms behind it`);
    const floodSpeed = median(counted.map((each) => each.floodSpeed));
    if (floods > 0) console.log(`    The floods meanwhile: ${floodSpeed.toFixed(1)} MB/s in all`);
    return figures;
  });
}

export const benchEcho = () =>
  withCleanup(async (atEnd) => {
    // First, since generating them would keep the client from answering the host's pings.
    const transcripts = transcriptSet();
    const belay = new Belay();
    const stubs = new Stubs(belay);
    belay.env.CLAUDE_CONFIG_DIR = belay.user.folder('transcripts');
    const contenders = await startAll(atEnd, [() => startBelay(belay), startTmux, startTtyd]);
    const bare = await startAll(atEnd, [startBareRelay]);

    const idle = await compare('Keystroke echo, idle', [...contenders, ...bare], 0);
    judge('p50', idle[0].p50, idle[1].p50, 2.2);
    judge("The bare relay's p50", idle.at(-1).p50, idle[1].p50, 2.2);
    const [ours, tmux] = await compare(`Keystroke echo, beside ${FLOODS} floods with clients`, contenders, FLOODS);
    judge('p50', ours.p50, tmux.p50, 0.4);
    judge('p99', ours.p99, tmux.p99, 1);

    console.log(`Keystroke echo while the host works, against tmux beside ${FLOODS} floods`);
    const line = await contenders[0].open('echo');
    for await (const { title, rounds } of heavyWork(belay, stubs, transcripts)) {
      const times = [];
      for await (const run of rounds) {
        let working = true;
        const [typed] = await Promise.all([typeWhile(line, () => working), run().finally(() => (working = false))]);
        times.push(...typed);
      }
      judge('p99', summarize(title, times).p99, tmux.p99, 1);
    }
  });
