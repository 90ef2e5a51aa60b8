import fs from 'node:fs';
import path from 'node:path';
import { BelayError, codeOf, providerIdSchema, type PluginEntry } from '@belay/sdk';
import type { Home, Installation } from '../home';
import { pluginTemplate } from './templates';

export interface ScaffoldRequest {
  id: string;
  folder: string;
  /** Also link the folder into this home's plugins. */
  linkInto: Home | undefined;
  existing: readonly PluginEntry[];
  installation: Installation;
}

/** Writes a new plugin's package, whole or not at all. */
export function scaffoldPlugin({ id, folder, linkInto, existing, installation }: ScaffoldRequest): void {
  if (!providerIdSchema.safeParse(id).success) {
    const rule = 'Use up to 40 lower-case letters, digits and dashes, starting with a letter.';
    throw new BelayError('invalid_input', `"${id}" cannot be a plugin's id. ${rule}`);
  }
  // A broken link is listed among them, but is no plugin and has no id.
  const holder = existing.find((entry) => entry.id === id && fs.existsSync(entry.path));
  if (holder) throw new BelayError('invalid_input', `${holder.path} already has the id "${id}". Choose another.`);

  let isOurs = false;
  try {
    fs.mkdirSync(folder);
    isOurs = true;
    for (const [name, text] of Object.entries(pluginTemplate(id, installation))) {
      fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
      fs.writeFileSync(path.join(folder, name), text);
    }
    linkInto?.create();
    // A folder that was made among the plugins needs no link.
    if (linkInto && fs.realpathSync(linkInto.plugins) !== fs.realpathSync(path.dirname(folder)))
      fs.symlinkSync(folder, path.join(linkInto.plugins, id));
  } catch (cause) {
    if (isOurs) fs.rmSync(folder, { recursive: true });
    if (cause instanceof BelayError) throw cause;
    const { dest = folder } = cause as { dest?: string };
    const message =
      codeOf(cause) === 'EEXIST'
        ? `${dest} already exists. Move it aside, or choose another id.`
        : `Cannot write ${dest} (${codeOf(cause)}). Run this in a folder of your own.`;
    throw new BelayError('invalid_input', message, { cause });
  }
}
