import { execFileSync } from 'node:child_process';
import { eventually } from '../rig/waiting';

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** Runs each contender in turn, round after round, so that all meet the same machine. The first round only warms up. */
export async function interleaved(rounds, contenders) {
  const times = contenders.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, measure] of contenders.entries()) times[index].push(await measure(round));
  }
  return times.map((each) => median(each.slice(1)));
}

export function printRatio(measure, belayMs, peer, peerMs, target) {
  const ratio = belayMs / peerMs;
  const verdict = target ? `; target at most ${target}: ${ratio <= target ? 'met' : 'MISSED'}` : '';
  console.log(
    `${measure}: ${belayMs.toFixed(0)} ms, ${ratio.toFixed(2)} times ${peer} (${peerMs.toFixed(0)} ms)${verdict}`,
  );
}

/** Until the host has no git running, so that what one round set off is not charged to the next. */
export function hostAtRest({ status: { pid } }) {
  let quietSince = Date.now();
  return eventually(() => {
    try {
      execFileSync('pgrep', ['-P', String(pid), 'git']);
      quietSince = Date.now();
    } catch {
      return Date.now() - quietSince > 400;
    }
  }, "the host's git to end");
}

/** A size or a count that the environment may change, as `BENCH_ROUNDS` does. */
export const sized = (name, usual) => Number(process.env[`BENCH_${name}`] ?? usual);

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

/** The end of a line that gives a figure with a bound. */
export function verdictOn(figure, { atLeast = undefined, atMost = undefined }) {
  const met = figure >= (atLeast ?? -Infinity) && figure <= (atMost ?? Infinity);
  return `target ${atLeast === undefined ? `at most ${atMost}` : `at least ${atLeast}`}: ${met ? 'met' : 'MISSED'}`;
}

/** Runs `work` with a way to name what must be undone, and undoes it afterwards, the latest first. */
export async function withCleanup(work) {
  const cleanups = [];
  try {
    return await work((cleanup) => cleanups.unshift(cleanup));
  } finally {
    for (const cleanup of cleanups) await cleanup();
  }
}
