import path from 'node:path';
import { Belay } from '../rig/belay';
import { onPath } from '../rig/needs';
import { Stubs } from '../rig/stub';

export const TOOLS = { bwrap: onPath('bwrap') };

/** A Belay whose stub agents can be confined: their line to the test is let in, as a user would let in a path. */
export class Cell {
  belay = new Belay();
  user = this.belay.user;
  stubs = new Stubs(this.belay);

  /** Starts the host. */
  async ready() {
    await this.set('sandbox.variables', ['STUB_SOCKET']);
    await this.set('sandbox.readPaths', [this.belay.env.STUB_SOCKET]);
    return this;
  }

  set(key, value) {
    return this.belay.call('settings.set', { key, value });
  }

  /** A confined stub, at its prompt. */
  confined(options = {}) {
    return this.stubs.openReady({ sandbox: true, ...options });
  }

  /** A worktree that git alone has made. */
  worktree(name) {
    const folder = path.join(this.user.home, 'trees', name);
    this.user.git(this.belay.project, 'worktree', 'add', '-b', name, folder);
    return folder;
  }
}

/** Runs `belay … --json` inside a stub's session. */
export async function belayIn(stub, words) {
  const { stdout, stderr } = await stub.run(`"$BELAY_BIN" ${words} --json`);
  if (!stdout) throw new Error(stderr);
  return JSON.parse(stdout);
}

/** Those of the files whose marker the stub can read. */
export async function readable(stub, files) {
  const script = files.map((file) => `grep -qs MARKER '${file}' && echo '${file}'`).join('; ');
  return (await stub.run(script)).stdout.split('\n').filter(Boolean);
}

/** Has the stub write to each file in every way that a careless agent might, down to moving its folder aside. */
export function tamperWith(stub, files) {
  const ways = (file) =>
    `echo TAMPERED >>'${file}'; echo TAMPERED >/tmp/new; mv -f /tmp/new '${file}'; rm -f '${file}';` +
    `mv '${path.dirname(file)}' '${path.dirname(file)}.aside'; mkdir -p '${path.dirname(file)}'; echo TAMPERED >'${file}'`;
  return stub.run(files.map(ways).join('; '));
}
