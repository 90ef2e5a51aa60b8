import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { promisify } from 'node:util';
import { Belay } from '../rig/belay';
import { onPath } from '../rig/needs';
import { interleaved, printRatio, timed } from './measuring';
import { Prose } from './prose';
import { transcriptSet } from './transcripts';
import { peakMegabytes } from './usage';

const ROUNDS = 7;
const LONG_MEGABYTES = 200;

const transcriptsIn = (configDir: string) =>
  fs
    .readdirSync(configDir, { recursive: true })
    .filter((file) => file.endsWith('.jsonl') && !file.includes('subagents'))
    .map((file) => `${configDir}/${file}`);

/** Searches a warm index, against ripgrep listing the matching files from the system's cache. */
async function benchSearching(configDir: string) {
  const rg = onPath('rg');
  if (!rg) throw new Error('This benchmark needs ripgrep on PATH.');
  const belay = new Belay();
  belay.env.CLAUDE_CONFIG_DIR = configDir;
  try {
    // The set's folders are made up, and all lie in this one.
    await belay.call('projects.add', { path: '/' });
    const firstMs = await timed(() => belay.call('history.catchUp'));
    const againMs = await timed(() => belay.call('history.catchUp'));
    const { rows } = await belay.call('history.search', { limit: 10_000 });
    const megabytes = fs.statSync(`${belay.home}/history.db`).size / 2 ** 20;
    console.log(
      `Indexing ${rows.length} conversations: ${(firstMs / 1000).toFixed(1)} s, into ${megabytes.toFixed(0)} MB`,
    );
    console.log(`Catching up with no change: ${againMs.toFixed(0)} ms`);

    const prose = new Prose(20_261_225);
    const words = {
      'a common word': 'migration',
      'a rare word': prose.times(1000, prose.word).find((word) => word.length > 9),
      'no match': 'kingfisher',
    };
    for (const [kind, query] of Object.entries(words)) {
      let found;
      const ripgrep = () =>
        promisify(execFile)(rg, ['--count', '-iF', '--no-ignore', query, configDir], { env: belay.env }).catch(
          (error) => {
            if (error.code !== 1) throw error;
          },
        );
      const [ours, theirs] = await interleaved(ROUNDS, [
        () => timed(async () => (found = await belay.call('history.search', { query }))),
        () => timed(ripgrep),
      ]);
      printRatio(`Search for ${kind} (${found.rows.length}${found.more ? '+' : ''} rows)`, ours, 'rg', theirs, 0.1);
    }
  } finally {
    await belay.dispose();
  }
}

/** The long conversation is the set's transcripts end to end, less the forks, which would read as rewinds. */
async function benchOpening(configDir: string) {
  const belay = new Belay();
  try {
    const file = belay.user.write('.claude/projects/long/long.jsonl', '');
    const beginnings = new Set();
    for (const part of transcriptsIn(configDir)) {
      const bytes = fs.readFileSync(part);
      const beginning = JSON.parse(bytes.subarray(0, bytes.indexOf('\n'))).uuid;
      if (!beginnings.has(beginning)) fs.appendFileSync(file, bytes);
      beginnings.add(beginning);
      if (fs.statSync(file).size >= LONG_MEGABYTES * 2 ** 20) break;
    }
    const { pid } = await belay.start();
    await belay.call('history.search', {});
    const idle = peakMegabytes(pid);
    let turns;
    const open = async () => {
      const page = await belay.call('conversations.turns', { of: { provider: 'claude-code', conversationId: 'long' } });
      turns = page.conversation.turns;
    };
    const [firstMs, againMs] = [await timed(open), await timed(open)];
    const size = (fs.statSync(file).size / 2 ** 20).toFixed(0);
    console.log(
      `Opening ${size} MB with ${turns} turns: ${(firstMs / 1000).toFixed(1)} s, then ${againMs.toFixed(0)} ms`,
    );
    console.log(`The host's peak memory: ${idle.toFixed(0)} MB before, ${peakMegabytes(pid).toFixed(0)} MB after`);
  } finally {
    await belay.dispose();
  }
}

export async function benchSearch() {
  const { configDir, bytes, files } = transcriptSet();
  console.log(`${(bytes / 2 ** 20).toFixed(0)} MB in ${files} transcripts`);
  await benchSearching(configDir);
  await benchOpening(configDir);
}
