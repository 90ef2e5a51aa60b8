import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { CHROMIUM } from './browser';
import { onPath } from './needs';

export const X_TOOLS = { chromium: CHROMIUM, Xvfb: onPath('Xvfb'), xdotool: onPath('xdotool') };

/** Gives a Belay's user the browser that Belay looks for first. */
export function installChromium({ user }) {
  const script = `#!/bin/sh\nexec '${CHROMIUM}' --disable-gpu "$@"\n`;
  user.write(path.join(user.bin, 'google-chrome'), script, { executable: true });
}

/** The process that holds the profile of a Belay's app window, if one does. */
export function browserPidOf({ home }) {
  const lock = path.join(home, 'browser', 'SingletonLock');
  return fs.lstatSync(lock, { throwIfNoEntry: false }) && Number(fs.readlinkSync(lock).split('-').at(-1));
}

/** An X server with no window manager, on a display that it picks itself. */
export class Screen {
  async start() {
    const args = ['-displayfd', '3', '-screen', '0', '1440x900x24', '-nolisten', 'tcp', '-noreset'];
    this.server = spawn(X_TOOLS.Xvfb, args, { env: {}, stdio: ['ignore', 'ignore', 'ignore', 'pipe'] });
    const [number] = await once(this.server.stdio[3], 'data');
    this.env = { DISPLAY: `:${String(number).trim()}` };
  }

  /** Resolves with the lines that xdotool prints. */
  xdotool(...args) {
    return new Promise((resolve) =>
      execFile(X_TOOLS.xdotool, args, { env: { ...this.env, LANG: 'C.UTF-8' } }, (_, stdout) =>
        resolve(stdout.split('\n').filter(Boolean)),
      ),
    );
  }

  /** The ids of the windows on show whose title matches. */
  windows(title = '.') {
    return this.xdotool('search', '--onlyvisible', '--name', title);
  }

  async focused() {
    return (await this.xdotool('getwindowfocus', '-f'))[0];
  }

  async focusNoWindow() {
    const [root] = await this.xdotool('search', '--maxdepth', '0', '--name', '');
    await this.xdotool('windowfocus', '--sync', root);
  }

  /** A browser on it ends with it. */
  async stop() {
    this.server.kill();
    await once(this.server, 'exit');
  }
}
