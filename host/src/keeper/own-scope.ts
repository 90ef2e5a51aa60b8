import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { findExecutables } from '../processes';

/** The words that go before the keeper's command, and the variables that they need. */
export interface Wrapper {
  words: string[];
  env: NodeJS.ProcessEnv;
}

/**
 * How to start the keeper in a systemd scope of its own. A desktop runs each terminal and launcher in a unit, and
 * stopping a unit ends all that was started from it, detached or not.
 */
export function ownScope(env = process.env): Wrapper | undefined {
  const { PATH, XDG_RUNTIME_DIR, DBUS_SESSION_BUS_ADDRESS, XDG_SESSION_TYPE, SSH_CONNECTION } = env;
  if (!XDG_RUNTIME_DIR || !fs.existsSync(path.join(XDG_RUNTIME_DIR, 'systemd'))) return undefined;
  // Such a login lasts while a process is left in it, whereas the user's units may end with the last login.
  if (SSH_CONNECTION || XDG_SESSION_TYPE === 'tty') return undefined;
  const [program] = findExecutables('systemd-run', { PATH });
  if (!program) return undefined;
  const unit = `belay-keeper-${randomBytes(4).toString('hex')}`;
  const flags = ['--user', '--scope', '--quiet', '--collect', `--unit=${unit}`, '--description=Belay agents'];
  return { words: [program, ...flags, '--', '/usr/bin/env', '-i'], env: { XDG_RUNTIME_DIR, DBUS_SESSION_BUS_ADDRESS } };
}
