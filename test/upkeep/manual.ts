import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { promisify } from 'node:util';

const MANUAL = fs.readFileSync(new URL('../../docs/upkeep.md', import.meta.url), 'utf8');
export const [RESTORE_HOME, RESTORE_DATABASE] = [...MANUAL.matchAll(/```sh\n(.*?)```/gs)].map(([, steps]) => steps);

/** Runs steps from the manual word for word, as pasted into a shell that goes on after a failure. */
export async function follow(belay, steps, env) {
  const script = `belay() { node '${belay.bin}' "$@"; }\n${steps}`;
  await promisify(execFile)('/bin/sh', ['-c', script], { cwd: '/', env: { ...belay.env, ...env } });
}
