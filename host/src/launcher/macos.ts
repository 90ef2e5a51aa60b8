import os from 'node:os';
import path from 'node:path';
import { shellWord } from '../base';
import type { LauncherPlan, LauncherTarget } from './launcher-plan';

type Value = string | true | string[];

const asText = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

function element(value: Value): string {
  if (value === true) return '<true/>';
  return Array.isArray(value) ? `<array>${value.map(element).join('')}</array>` : `<string>${asText(value)}</string>`;
}

function propertyList(fields: Record<string, Value>): string {
  const lines = Object.entries(fields).map(([key, value]) => `  <key>${key}</key>${element(value)}\n`);
  return `<?xml version="1.0" encoding="UTF-8"?>\n<plist version="1.0"><dict>\n${lines.join('')}</dict></plist>\n`;
}

/** An icon file is a tagged block around one for each size. `ic09` is a PNG of 512 pixels. */
function block(tag: string, content: Buffer): Buffer {
  const header = Buffer.alloc(8);
  header.write(tag);
  header.writeUInt32BE(header.length + content.length, 4);
  return Buffer.concat([header, content]);
}

export function macLauncher({ name, title, command }: LauncherTarget): LauncherPlan {
  const app = path.join(os.homedir(), 'Applications', `${name.replace('belay', 'Belay')}.app`);
  const identifier = `local.${name}`;
  const info = propertyList({
    CFBundlePackageType: 'APPL',
    CFBundleIdentifier: identifier,
    CFBundleName: title,
    CFBundleExecutable: 'belay',
    CFBundleIconFile: 'belay.icns',
    // The script ends at once, and the window is the browser's.
    LSUIElement: true,
  });
  const script = `#!/bin/sh\ncd / && exec ${command.map(shellWord).join(' ')}\n`;
  return {
    places: [app],
    files: (icon) => [
      { path: path.join(app, 'Contents', 'Info.plist'), content: info },
      { path: path.join(app, 'Contents', 'MacOS', 'belay'), content: script, executable: true },
      { path: path.join(app, 'Contents', 'Resources', 'belay.icns'), content: block('icns', block('ic09', icon)) },
    ],
    atLogin: {
      path: path.join(os.homedir(), 'Library', 'LaunchAgents', `${identifier}.plist`),
      content: propertyList({
        Label: identifier,
        ProgramArguments: [...command, 'start'],
        RunAtLoad: true,
        AbandonProcessGroup: true,
      }),
    },
  };
}
