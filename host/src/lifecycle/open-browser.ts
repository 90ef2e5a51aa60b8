import { spawn } from 'node:child_process';
import { findExecutables } from '../processes';

function opener({ BROWSER, DISPLAY, WAYLAND_DISPLAY, WSL_DISTRO_NAME, SSH_CONNECTION }: NodeJS.ProcessEnv) {
  if (BROWSER) return BROWSER;
  if (process.platform === 'darwin') return SSH_CONNECTION ? undefined : 'open';
  if (WSL_DISTRO_NAME) return 'wslview';
  return DISPLAY || WAYLAND_DISPLAY ? 'xdg-open' : undefined;
}

/** Hands a link to the user's browser. Returns false where there is none to hand it to. */
export function openBrowser(url: string): boolean {
  const command = opener(process.env);
  const [program] = command ? findExecutables(command, { PATH: process.env.PATH, cwd: process.cwd() }) : [];
  if (program) spawn(program, [url], { detached: true, stdio: 'ignore' }).unref();
  return program !== undefined;
}
