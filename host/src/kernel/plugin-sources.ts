import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { codeOf, messageOf, type Provider } from '@belay/sdk';
import { z } from 'zod';
import { readTextIfPresent } from '../base';

/** A plugin on disk: a lone `.mjs` file, or a package folder with one bundled entry. */
export type PluginSource = { path: string; origin: Provider['source'] } & (
  { entry: string; hash: string } | { error: string }
);

const target = z.union([z.string(), z.looseObject({ import: z.string() }).transform((map) => map.import)]);
const manifestSchema = z.object({
  main: z.string().optional(),
  exports: z
    .union([target, z.looseObject({ '.': target }).transform((map) => map['.'])])
    .optional()
    .catch(undefined),
});

function entryOfPackage(folder: string): string {
  const manifest = readTextIfPresent(path.join(folder, 'package.json'))?.replace(/^\uFEFF/, '');
  const { main, exports } = manifestSchema.parse(JSON.parse(manifest ?? '{}'));
  const usual = fs.existsSync(path.join(folder, 'index.js')) ? 'index.js' : 'index.mjs';
  return path.resolve(folder, exports ?? main ?? usual);
}

export function readSource(file: string, origin: Provider['source']): PluginSource {
  let entry = file;
  try {
    if (fs.statSync(file).isDirectory()) entry = entryOfPackage(file);
    return { path: file, origin, entry, hash: createHash('sha256').update(fs.readFileSync(entry)).digest('hex') };
  } catch (error) {
    const reason =
      codeOf(error) === 'ENOENT'
        ? `${entry} is missing. A package folder needs an index.mjs, or a "main" in its package.json.`
        : `It cannot be read: ${messageOf(error)}`;
    return { path: file, origin, error: reason };
  }
}

/** Also one that leads to itself, as `ln -s acme plugins/` makes it. */
const isBrokenLink = (file: string) =>
  !fs.existsSync(file) && fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink();

/** The plugins in a folder, by name. A broken link or a script with another ending was meant as one, and is listed too. */
export function findSources(folder: string, origin: Provider['source']): PluginSource[] {
  const names = fs.existsSync(folder) ? fs.readdirSync(folder).sort() : [];
  return names.flatMap((name): PluginSource[] => {
    const file = path.join(folder, name);
    if (name.startsWith('.') || name === 'node_modules') return [];
    if (isBrokenLink(file))
      return [{ path: file, origin, error: 'This link leads nowhere. Make it again with a full path, or remove it.' }];
    if (name.endsWith('.mjs') || fs.statSync(file, { throwIfNoEntry: false })?.isDirectory())
      return [readSource(file, origin)];
    if (/\.(c?js|m?ts)$/.test(name))
      return [{ path: file, origin, error: 'Only an ES module named *.mjs is loaded. Rename it.' }];
    return [];
  });
}

/** A package's own folder, or the one that a lone file lies in. */
export function folderOf(source: PluginSource): string {
  return 'entry' in source && source.entry === source.path ? path.dirname(source.path) : source.path;
}
