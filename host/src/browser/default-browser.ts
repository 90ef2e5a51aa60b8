import { spawn } from 'node:child_process';
import { findExecutables } from '../processes';

export function hasDisplay({ DISPLAY, WAYLAND_DISPLAY, SSH_CONNECTION }: NodeJS.ProcessEnv): boolean {
  return process.platform === 'darwin' ? !SSH_CONNECTION : Boolean(DISPLAY || WAYLAND_DISPLAY);
}

function opener(env: NodeJS.ProcessEnv): string | undefined {
  if (env.BROWSER) return env.BROWSER;
  if (env.WSL_DISTRO_NAME) return 'wslview';
  if (!hasDisplay(env)) return undefined;
  return process.platform === 'darwin' ? 'open' : 'xdg-open';
}

/** The program that hands a link to the user's everyday browser. */
export function findDefaultBrowser(env = process.env): string | undefined {
  const command = opener(env);
  return command && findExecutables(command, { PATH: env.PATH, cwd: process.cwd() })[0];
}

/** A browser that was started from inside a session must not count among that session's processes. */
export const browserEnvironment = () =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('BELAY_')));

/** Returns false where there is no browser to hand the link to. */
export function openInBrowser(url: string, program = findDefaultBrowser()): boolean {
  if (!program) return false;
  const browser = spawn(program, [url], { env: browserEnvironment(), detached: true, stdio: 'ignore' });
  browser.on('error', () => undefined).unref();
  return browser.pid !== undefined;
}
