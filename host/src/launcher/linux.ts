import os from 'node:os';
import path from 'node:path';
import type { LauncherPlan, LauncherTarget } from './launcher-plan';

const ESCAPES: Record<string, string> = { '\\': '\\\\', '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** The Desktop Entry format escapes a value once as a string, and each word of `Exec` once more within that. */
const asValue = (text: string) => text.replace(/[\\\n\r\t]/g, (character) => ESCAPES[character] ?? character);
const asWord = (word: string) => `"${word.replace(/["`$\\]/g, '\\$&').replaceAll('%', '%%')}"`;

function desktopEntry(command: string[], fields: Record<string, string>): string {
  // Started in the root folder, `belay` adds no project.
  const all = { Type: 'Application', ...fields, Exec: command.map(asWord).join(' '), Path: '/', Terminal: 'false' };
  return ['[Desktop Entry]', ...Object.entries(all).map(([key, value]) => `${key}=${asValue(value)}`), ''].join('\n');
}

export function linuxLauncher({ name, title, command }: LauncherTarget, env = process.env): LauncherPlan {
  const data = env.XDG_DATA_HOME || path.join(os.homedir(), '.local', 'share');
  const config = env.XDG_CONFIG_HOME || path.join(os.homedir(), '.config');
  const entryFile = path.join(data, 'applications', `${name}.desktop`);
  const iconFile = path.join(data, 'icons', 'hicolor', '512x512', 'apps', `${name}.png`);
  const looks = { Name: title, Comment: 'Run many coding agents at once', Icon: iconFile };
  const entry = desktopEntry(command, { ...looks, Categories: 'Development;', StartupWMClass: name });
  return {
    places: [entryFile, iconFile],
    files: (icon) => [
      { path: entryFile, content: entry },
      { path: iconFile, content: icon },
    ],
    atLogin: {
      path: path.join(config, 'autostart', `${name}.desktop`),
      content: desktopEntry([...command, 'start'], looks),
    },
  };
}
