import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pollFor } from '../base';
import type { Home } from '../home';
import { launcherName } from '../launcher';
import { isAlive } from '../processes';
import { DevToolsPipe } from './devtools-pipe';

const CLOSE_TIMEOUT_MS = 20_000;

const snapsFolder = () => path.join(os.homedir(), 'snap');
const profileOfSnap = (home: Home, snap: string) => path.join(snapsFolder(), snap, 'common', launcherName(home));

/** A snap may write to no hidden folder of the user's home. */
export function profileFolder(home: Home, program: string): string {
  if (!program.startsWith('/snap/')) return path.join(home.root, 'browser');
  return profileOfSnap(home, program.startsWith('/snap/bin/') ? path.basename(program) : (program.split('/')[2] ?? ''));
}

/** The browser profiles of a home that lie outside it. */
export function snapProfiles(home: Home): string[] {
  const snaps = fs.statSync(snapsFolder(), { throwIfNoEntry: false })?.isDirectory()
    ? fs.readdirSync(snapsFolder())
    : [];
  return snaps.map((snap) => profileOfSnap(home, snap)).filter((each) => fs.existsSync(path.join(each, 'Local State')));
}

/** Ends the browser of a home's app windows, and waits for it, since it writes to its profile as it ends. */
export async function releaseProfile(home: Home): Promise<void> {
  const devTools = new DevToolsPipe(home);
  const { processInfo = [] } = (await devTools.send('SystemInfo.getProcessInfo')) ?? {};
  await devTools.send('Browser.close');
  await pollFor(() => !processInfo.some(({ id }) => id > 0 && isAlive(id)), { timeoutMs: CLOSE_TIMEOUT_MS });
}
