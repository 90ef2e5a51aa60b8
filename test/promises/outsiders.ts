import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const fixture = (name) => fileURLToPath(new URL(`./fixtures/${name}`, import.meta.url));

/** Puts on PATH what the released script and plugin expect there. */
export function installCommands(belay) {
  belay.user.link('belay', belay.bin);
  belay.user.link('tally', fixture('tally.cjs'));
}

/** Runs the released script, which drives the released plugin and leaves something of each kind stored. */
export async function runScript(belay) {
  installCommands(belay);
  belay.dropPlugin('tally.mjs', fs.readFileSync(fixture('tally.mjs')));
  await promisify(execFile)(fixture('script.sh'), { cwd: belay.project, env: belay.env });
}
