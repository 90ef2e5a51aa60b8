import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { onPath } from '../rig/needs';

export const X_TOOLS = { Xvfb: onPath('Xvfb'), xdotool: onPath('xdotool') };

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

  async stop() {
    this.server.kill();
    await once(this.server, 'exit');
  }
}
