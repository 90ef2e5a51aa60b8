import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { BelayError, codeOf } from '@belay/sdk';
import { expandHome } from '../base';

/** macOS allows 104 bytes, and Node 20 cuts a longer path short without a word. */
const MAX_SOCKET_PATH_BYTES = 100;

function platformDataFolder(env: NodeJS.ProcessEnv): string {
  if (process.platform === 'darwin') return path.join(os.homedir(), 'Library', 'Application Support', 'Belay');
  return path.join(env.XDG_DATA_HOME || path.join(os.homedir(), '.local', 'share'), 'belay');
}

/** The folder that holds all of one Belay's state, and the places in it that several features share. */
export class Home {
  constructor(readonly root: string) {}

  static fromEnvironment(env = process.env): Home {
    return new Home(path.resolve(expandHome(env.BELAY_HOME || platformDataFolder(env))));
  }

  readonly database = path.join(this.root, 'belay.db');
  readonly ownerToken = path.join(this.root, 'owner-token');
  readonly port = path.join(this.root, 'port');
  readonly plugins = path.join(this.root, 'plugins');
  readonly bin = path.join(this.root, 'bin');
  /** The files of removed worktrees. */
  readonly attic = path.join(this.root, 'attic');
  /** Damaged databases, and what a move found in the place of the conversation that it copied. */
  readonly setAside = path.join(this.root, 'set-aside');
  readonly logs = path.join(this.root, 'logs');
  /** Files that mean something only while their process lives. */
  readonly run = path.join(this.root, 'run');
  readonly hostLock = path.join(this.run, 'host.lock');
  readonly hostRecord = path.join(this.run, 'host.json');

  pluginData(pluginId: string): string {
    return path.join(this.root, 'plugin-data', pluginId);
  }

  /** The record of what `belay integrate` added for a provider. */
  integration(providerId: string): string {
    return path.join(this.root, 'integrations', `${providerId}.json`);
  }

  /** A second account's login, settings and conversations. */
  profile(profileId: string): string {
    return path.join(this.root, 'profiles', profileId);
  }

  session(sessionId: string): string {
    return path.join(this.root, 'sessions', sessionId);
  }

  create(): void {
    try {
      for (const folder of [this.run, this.logs, this.plugins]) fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    } catch (error) {
      const message = `Cannot write to ${this.root} (${codeOf(error)}). Set BELAY_HOME to a folder of your own.`;
      throw new BelayError('folder_missing', message, { cause: error });
    }
  }

  /** The same for every spelling of this home's path, and always in a folder that only this user can enter. */
  keeperSocket(): string {
    const run = fs.realpathSync(this.run);
    const socket = path.join(run, 'keeper.sock');
    if (Buffer.byteLength(socket) <= MAX_SOCKET_PATH_BYTES) return socket;

    // Not TMPDIR, which differs between a login shell, a launcher and ssh.
    const shared = `/tmp/belay-${os.userInfo().uid}`;
    fs.mkdirSync(shared, { recursive: true, mode: 0o700 });
    const stats = fs.lstatSync(shared);
    if (!stats.isDirectory() || stats.uid !== os.userInfo().uid || (stats.mode & 0o077) !== 0) {
      throw new BelayError('keeper_unavailable', `${shared} is not private. Remove it, or use a shorter BELAY_HOME.`);
    }
    return path.join(shared, `${createHash('sha256').update(run).digest('hex').slice(0, 16)}.sock`);
  }
}
