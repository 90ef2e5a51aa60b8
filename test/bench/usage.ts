import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { isDeepStrictEqual, promisify } from 'node:util';
import { Belay } from '../rig/belay';
import { toolPath } from '../rig/tools.js';
import { median, printRatio, timed } from './measuring';
import { transcriptSet } from './transcripts';

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 3);
const REPEATS = 3;

/** The most memory that a process has held, its threads included. Only Linux tells. */
export function peakMegabytes(pid: number) {
  const status = fs.existsSync('/proc') ? fs.readFileSync(`/proc/${pid}/status`, 'utf8') : '';
  return Number(/VmHWM:\s+(\d+)/.exec(status)?.[1]) / 1024;
}

async function runCcusage({ env }: Belay) {
  const { stdout } = await promisify(execFile)(toolPath('ccusage'), ['--offline', '--json'], {
    env,
    maxBuffer: Infinity,
  });
  const { inputTokens, cacheReadTokens, cacheCreationTokens, outputTokens, totalCost } = JSON.parse(stdout).totals;
  return {
    freshInput: inputTokens,
    cacheRead: cacheReadTokens,
    cacheWrite: cacheCreationTokens,
    output: outputTokens,
    costUsd: totalCost,
  };
}

/** Both run as commands, on files that the system has cached. Each round has a new, running Belay with an empty ledger. */
async function round(configDir: string) {
  const belay = new Belay();
  belay.env.CLAUDE_CONFIG_DIR = configDir;
  try {
    const { pid } = await belay.start();
    await belay.call('providers.list');
    let theirs, ours;
    const ccusageMs = await timed(async () => (theirs = await runCcusage(belay)));
    const firstMs = await timed(async () => (ours = (await belay.json('usage')).totals));
    const megabytes = peakMegabytes(pid);
    const repeats = [];
    while (repeats.length < REPEATS) repeats.push(await timed(() => belay.json('usage')));
    // A worker that has been idle for a minute is gone, as it is after a restart.
    await belay.json('restart');
    await belay.call('providers.list');
    const coldMs = await timed(() => belay.json('usage'));
    return { theirs, ours, ccusageMs, firstMs, megabytes, repeatMs: median(repeats), coldMs };
  } finally {
    await belay.dispose();
  }
}

export async function benchUsage() {
  const { configDir, bytes, files, responses, tokens } = transcriptSet();
  console.log(`${(bytes / 2 ** 20).toFixed(0)} MB in ${files} transcripts, with ${responses} responses`);
  for (const file of fs.readdirSync(configDir, { recursive: true })) {
    if (file.endsWith('.jsonl')) fs.readFileSync(`${configDir}/${file}`);
  }

  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await round(configDir));
  const tokensOf = ({ freshInput, cacheRead, cacheWrite, output }) => ({ freshInput, cacheRead, cacheWrite, output });
  const equal = rounds.every(({ ours, theirs }) =>
    [ours, theirs].every((each) => isDeepStrictEqual(tokensOf(each), tokens)),
  );
  const [{ ours, theirs }] = rounds;
  console.log(
    `Token totals of Belay, ccusage and the generator: ${equal ? 'equal' : `DIFFERENT ${JSON.stringify({ ours, theirs, tokens })}`}`,
  );
  console.log(`Estimated cost: $${ours.costUsd.toFixed(2)}; by ccusage $${theirs.costUsd.toFixed(2)}`);

  const usual = (measure: string) => median(rounds.map((each) => each[measure]));
  printRatio('The first scan', usual('firstMs'), 'ccusage', usual('ccusageMs'), 2);
  printRatio('A repeat report', usual('repeatMs'), 'ccusage', usual('ccusageMs'), 0.2);
  printRatio('A repeat report that starts the worker', usual('coldMs'), 'ccusage', usual('ccusageMs'));
  const peak = Math.max(...rounds.map(({ megabytes }) => megabytes));
  console.log(`The host's peak memory: ${peak.toFixed(0)} MB; target under 300: ${peak < 300 ? 'met' : 'MISSED'}`);
  if (!equal) process.exitCode = 1;
}
