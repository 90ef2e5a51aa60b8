import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { BelayError, codeOf } from '@belay/sdk';
import { Home, Installation } from '../home';
import type { LauncherFile, LauncherPlan } from './launcher-plan';
import { linuxLauncher } from './linux';
import { macLauncher } from './macos';

const isUsualHome = (home: Home) => home.root === Home.fromEnvironment({ ...process.env, BELAY_HOME: '' }).root;

/** Two homes are two Belays, each with a launcher of its own. */
export function launcherName(home: Home): string {
  return isUsualHome(home) ? 'belay' : `belay-${createHash('sha256').update(home.root).digest('hex').slice(0, 8)}`;
}

function planFor(home: Home, { bin } = Installation.ofThisBundle()): LauncherPlan {
  return (process.platform === 'darwin' ? macLauncher : linuxLauncher)({
    name: launcherName(home),
    title: isUsualHome(home) ? 'Belay' : `Belay (${path.basename(home.root)})`,
    // A desktop starts programs without the PATH of the user's shell, where a version manager puts Node.
    command: ['/usr/bin/env', `BELAY_HOME=${home.root}`, process.execPath, bin],
  });
}

function write({ path: file, content, executable }: LauncherFile): void {
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content, { mode: executable ? 0o755 : 0o644 });
  } catch (cause) {
    const message = `Cannot write ${file} (${codeOf(cause)}). Make its folder writable, and try again.`;
    throw new BelayError('folder_missing', message, { cause });
  }
}

/** Writes the launcher afresh. With `atLogin` left out, a start at login stays as it was. */
export function installLauncher(home: Home, installation: Installation, atLogin?: boolean) {
  const plan = planFor(home, installation);
  const startsAtLogin = atLogin ?? fs.existsSync(plan.atLogin.path);
  plan.files(fs.readFileSync(path.join(installation.ui, 'icon-512.png'))).forEach(write);
  if (startsAtLogin) write(plan.atLogin);
  else fs.rmSync(plan.atLogin.path, { force: true });
  return { files: launcherFiles(home), atLogin: startsAtLogin };
}

/** What exists of this home's launcher. On macOS one of them is a folder. */
export function launcherFiles(home: Home): string[] {
  const { places, atLogin } = planFor(home);
  return [...places, atLogin.path].filter((file) => fs.existsSync(file));
}

/** Returns what it has removed. */
export function removeLauncher(home: Home): string[] {
  const files = launcherFiles(home);
  for (const file of files) fs.rmSync(file, { recursive: true, force: true });
  return files;
}
