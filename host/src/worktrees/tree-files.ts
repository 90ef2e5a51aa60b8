import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { whenMissing } from '../base';

/** Files in a worktree. Nothing here follows a link, since one may lead anywhere. */

export const lstatOf = (file: string) => fs.promises.lstat(file).catch(whenMissing(undefined));

/** Whether a link stands where one of a relative path's folders should be. */
export async function passesLink(root: string, relative: string): Promise<boolean> {
  const folder = path.dirname(relative);
  if (folder === '.') return false;
  return (await passesLink(root, folder)) || ((await lstatOf(path.join(root, folder)))?.isSymbolicLink() ?? false);
}

/** Copies one entry between two trees, by copy-on-write where the disk allows. Sockets and pipes are left out. */
export async function copyEntry(fromRoot: string, toRoot: string, relative: string): Promise<void> {
  const entry = relative.replace(/\/$/, '');
  await fs.promises.cp(path.join(fromRoot, entry), path.join(toRoot, entry), {
    recursive: true,
    verbatimSymlinks: true,
    preserveTimestamps: true,
    mode: fs.constants.COPYFILE_FICLONE,
    filter: async (source) => {
      const stats = await fs.promises.lstat(source);
      return stats.isFile() || stats.isDirectory() || stats.isSymbolicLink();
    },
  });
}

/** Every file and link under an entry, by its path from the root. */
export async function* filesUnder(root: string, relative: string): AsyncGenerator<{ path: string; size: number }> {
  const entry = relative.replace(/\/$/, '');
  const stats = await lstatOf(path.join(root, entry));
  if (stats?.isFile() || stats?.isSymbolicLink()) yield { path: entry, size: stats.size };
  if (!stats?.isDirectory()) return;
  for (const name of await fs.promises.readdir(path.join(root, entry))) yield* filesUnder(root, path.join(entry, name));
}

/** A hash of a file's bytes or of a link's target, or nothing for anything else. */
export async function fingerprint(file: string): Promise<string | undefined> {
  const stats = await lstatOf(file);
  const hash = createHash('sha256');
  if (stats?.isSymbolicLink()) hash.update(`link ${await fs.promises.readlink(file)}`);
  else if (stats?.isFile()) await pipeline(fs.createReadStream(file), hash, { end: false });
  else return undefined;
  return hash.digest('hex');
}
