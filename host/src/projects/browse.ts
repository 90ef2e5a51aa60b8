import fs from 'node:fs';
import path from 'node:path';
import { BelayError, codeOf, type FolderListing } from '@belay/sdk';
import { realFolder } from '../base';
import { isRepository } from './repository-layout';

const MAX_FOLDERS = 2000;

async function leadsToFolder(parent: string, entry: fs.Dirent): Promise<boolean> {
  if (!entry.isSymbolicLink()) return entry.isDirectory();
  const target = await fs.promises.stat(path.join(parent, entry.name)).catch(() => undefined);
  return target?.isDirectory() ?? false;
}

export async function browse(folder: string, { hidden }: { hidden: boolean }): Promise<FolderListing> {
  const real = realFolder(folder);
  const entries = await fs.promises.readdir(real, { withFileTypes: true }).catch((cause: unknown) => {
    throw new BelayError('folder_missing', `Cannot list ${real} (${codeOf(cause)}). Choose another folder.`, { cause });
  });
  const names: string[] = [];
  for (const entry of entries) {
    if ((hidden || !entry.name.startsWith('.')) && (await leadsToFolder(real, entry))) names.push(entry.name);
  }
  names.sort(new Intl.Collator(undefined, { numeric: true }).compare);
  return {
    path: real,
    parent: real === path.dirname(real) ? null : path.dirname(real),
    folders: names
      .slice(0, MAX_FOLDERS)
      .map((name) => ({ name, path: path.join(real, name), repository: isRepository(path.join(real, name)) })),
    truncated: names.length > MAX_FOLDERS,
  };
}
