import path from 'node:path';
import type { Services } from '@belay/sdk';

export const MOD_ENTRY = 'mod.js';

/**
 * The files of the mod, by name. 2.1.358 takes one module from a plugin, so the entry joins those in `scripts/`. It
 * refuses the whole mod if two of them listen to one event without a matcher.
 */
export async function readMod({ files, pluginDir }: Services): Promise<Record<string, string>> {
  const folder = path.join(pluginDir, 'scripts');
  const names = (await files.list(folder)).filter((name) => name.endsWith('.js')).sort();
  if (names.length === 0) throw new Error(`${folder} is missing. Install Belay again.`);
  const entry = [
    ...names.map((name, index) => `import { register as part${index} } from './${name}';`),
    `export function register(on) { ${names.map((_, index) => `part${index}(on);`).join(' ')} }`,
  ];
  const mod: Record<string, string> = { [MOD_ENTRY]: entry.join('\n') };
  for (const name of names) mod[name] = (await files.readText(path.join(folder, name))) ?? '';
  return mod;
}
