import fs from 'node:fs';
import path from 'node:path';
import { hostAtRest, sized } from '../measuring';

const FILES = sized('FILES', 5000);
const ROUNDS = sized('ROUNDS', 5);

function writeFiles({ user, project }, word) {
  for (let file = 0; file < FILES; file++) {
    const lineOf = (_, line) => `export const value${file}_${line} = '${line % 4 === 0 ? word : 'same'}';\n`;
    user.write(`${project}/src/area${file % 50}/file${file}.ts`, Array.from({ length: 100 }, lineOf).join(''));
  }
}

/** Before each round, every file is changed in a way that git has not seen. */
async function* afterChanges(belay, name, run) {
  for (let round = 0; round < ROUNDS; round++) {
    writeFiles(belay, `${name} ${round}`);
    await hostAtRest(belay);
    yield run;
  }
}

/** Prepares each of the host's heaviest jobs in turn, and gives what runs each round. One fails unless it did its work. */
export async function* heavyWork(belay, stubs, { configDir, bytes }) {
  // Put in place only now, so that no earlier scan can have met them.
  fs.symlinkSync(path.join(configDir, 'projects'), path.join(belay.env.CLAUDE_CONFIG_DIR, 'projects'));
  const scan = async () => {
    if (!(await belay.json('usage')).totals.output) throw new Error('The scan found nothing');
  };
  yield { title: `A first usage scan of ${(bytes / 2 ** 20).toFixed(0)} MB`, rounds: [scan] };

  writeFiles(belay, 'first');
  belay.user.git(belay.project, 'add', '--all');
  belay.user.git(belay.project, 'commit', '--quiet', '--message=Files');
  const stub = await stubs.openReady();
  const { socket } = await belay.connect();
  let turns = 0;
  yield {
    title: `A snapshot of ${FILES} changed files`,
    rounds: afterChanges(belay, 'snapshot', async () => {
      await stub.report({ type: 'promptSubmitted' });
      await stub.report({ type: 'turnEnded', outcome: 'done' });
      await belay.until(stub, { turns: ++turns });
      // Not by `fetch`, which would hold up the loop that times the keys.
      const { output } = await socket.emitWithAck('call', 'snapshots.list', { session: stub.id });
      const stored = output[turns - 1];
      if (!stored || stored.lost) throw new Error(`No snapshot was stored: ${stored?.lost}`);
    }),
  };

  yield {
    title: `A diff of ${FILES} files and ${FILES * 50} lines`,
    rounds: afterChanges(belay, 'diff', async () => {
      const { stdout } = await belay.run('diff', stub.id);
      if (!stdout.includes('file0.ts')) throw new Error(`The diff lacks its files: ${stdout.slice(0, 200)}`);
    }),
  };
}
