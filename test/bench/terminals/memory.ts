import { setTimeout as delay } from 'node:timers/promises';
import { sized, timed, verdictOn, withCleanup } from '../measuring';
import { megabytesOf } from '../process-use';
import { startAll, startBelay, startTmux } from './contenders';
import { FINISHED, HISTORY_LINES, SIZE, TEXTS } from './programs';

const SESSIONS = sized('SESSIONS', 50);
const REST_MS = 3000;

/** Each session prints with a client looking. All but the last are then left to themselves. */
async function fill(contender, kind) {
  let line;
  for (let count = 0; count < SESSIONS; count++) {
    line?.detach();
    line = await contender.open('head', kind, HISTORY_LINES + SIZE.rows - 3);
    await line.time('\r', FINISHED);
  }
  await delay(REST_MS);
  const [each, peak] = [contender.pids.map((pid) => megabytesOf([pid])), megabytesOf(contender.pids, 'VmHWM')];
  let history;
  const readMs = await timed(async () => (history = await contender.historyOf(line)));
  const lines = history.trimEnd().split('\n').length;
  if (lines < HISTORY_LINES) throw new Error(`${contender.name} has kept only ${lines} lines`);

  const total = each.reduce((sum, megabytes) => sum + megabytes);
  const parts = each.length > 1 ? ` (keeper ${each[0].toFixed(0)}, host ${each[1].toFixed(0)})` : '';
  console.log(
    `  ${contender.name}: ${total.toFixed(0)} MB${parts}, at its peak ${peak.toFixed(0)}; ` +
      `${lines} lines read back in ${readMs.toFixed(0)} ms`,
  );
  return total;
}

export async function benchMemory() {
  for (const [kind, title] of Object.entries(TEXTS)) {
    await withCleanup(async (atEnd) => {
      console.log(`Resident memory with ${SESSIONS} sessions of ${HISTORY_LINES} lines, ${title}`);
      const [belay, tmux] = await startAll(atEnd, [startBelay, startTmux]);
      const ratio = (await fill(belay, kind)) / (await fill(tmux, kind));
      console.log(`  ${ratio.toFixed(2)} times tmux's; ${verdictOn(ratio, { atMost: 1 })}`);
    });
  }
}
