import { readScripts, type Services } from '@belay/sdk';

export const MOD_ENTRY = 'mod.js';

/**
 * The files of the mod, by name. 2.1.358 takes one module from a plugin, so the entry joins those in `scripts/`. It
 * refuses the whole mod if two of them listen to one event without a matcher.
 */
export async function readMod(services: Services): Promise<Record<string, string>> {
  const scripts = await readScripts(services, 'host.js');
  const names = Object.keys(scripts);
  const entry = [
    ...names.map((name, index) => `import { register as part${index} } from './${name}';`),
    `export function register(on) { ${names.map((_, index) => `part${index}(on);`).join(' ')} }`,
  ];
  return { [MOD_ENTRY]: entry.join('\n'), ...scripts };
}
