import os from 'node:os';
import path from 'node:path';
import { BelayError } from '@belay/sdk';
import { expandHome } from '../base';
import { findExecutables } from '../processes';
import { findDefaultBrowser, hasDisplay } from './default-browser';

/** `app` can open a window of Belay's own; `default` is only handed a link. */
export type Browser =
  { kind: 'app' | 'default'; program: string } | { kind: 'none'; reason: 'no_display' | 'no_browser' };

const COMMANDS = [
  'google-chrome',
  'google-chrome-stable',
  'chromium',
  'chromium-browser',
  'brave-browser',
  'brave',
  'microsoft-edge',
  'microsoft-edge-stable',
  'vivaldi',
];
const LINUX_PLACES = [
  '/opt/google/chrome/chrome',
  '/snap/bin/chromium',
  '/opt/brave.com/brave/brave',
  '/opt/microsoft/msedge/msedge',
  '/opt/vivaldi/vivaldi',
];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Brave Browser', 'Microsoft Edge', 'Vivaldi'];

/** A Windows program, started from WSL, could use neither the profile's path nor the pipes. */
const isChromium = (program: string) =>
  /chrom|brave|edge|vivaldi|thorium|helium/i.test(path.basename(program)) && !program.endsWith('.exe');

function usualPlaces(): string[] {
  if (process.platform !== 'darwin') return LINUX_PLACES;
  const folders = ['/Applications', path.join(os.homedir(), 'Applications')];
  return MAC_APPS.flatMap((app) => folders.map((folder) => `${folder}/${app}.app/Contents/MacOS/${app}`));
}

/** The choice is `setting`, which is the value of `desktop.browser`; then `BROWSER`; then a search. */
export function findBrowser(setting: string, env = process.env): Browser {
  const find = (command: string) => findExecutables(expandHome(command), { PATH: env.PATH });
  const fallback = findDefaultBrowser(env);

  if (hasDisplay(env) && setting !== 'default') {
    if (setting) {
      const [program] = find(setting);
      if (program) return { kind: isChromium(program) ? 'app' : 'default', program };
      throw new BelayError(
        'binary_missing',
        `desktop.browser names "${setting}", which is no program here. Correct it, or run \`belay config unset desktop.browser\`.`,
      );
    }
    const [program] = env.BROWSER && fallback ? [fallback] : [...COMMANDS, ...usualPlaces()].flatMap(find);
    if (program && isChromium(program)) return { kind: 'app', program };
  }
  if (fallback) return { kind: 'default', program: fallback };
  return { kind: 'none', reason: hasDisplay(env) ? 'no_browser' : 'no_display' };
}
