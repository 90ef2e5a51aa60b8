import type { Dirent } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import { codeOf, type ProfileLayout, type Share } from '@belay/sdk';
import { isBlankFile, whenMissing } from '../base';

/** For `.catch`: what is there already stays, whether the profile had it or another launch has just made it. */
function unlessPresent(error: unknown): void {
  if (codeOf(error) !== 'EEXIST') throw error;
}

function isAmong(patterns: readonly string[], name: string): boolean {
  return patterns.some((pattern) => {
    const parts = pattern.split('*').map((part) => part.replace(/\W/g, '\\$&'));
    return new RegExp(`^${parts.join('.*')}$`).test(name);
  });
}

/** What a confined launch makes where a guarded entry is missing. It holds nothing of the profile's. */
async function isPlaceholder(file: string, entry: Dirent): Promise<boolean> {
  return entry.isDirectory() ? (await fs.readdir(file)).length === 0 : isBlankFile(await fs.lstat(file));
}

async function link({ from, only = ['*'], except = [] }: Share, to: string): Promise<void> {
  const present = await fs.readdir(from).catch(whenMissing<string[]>([]));
  const shared = present.filter((name) => isAmong(only, name) && !isAmong(except, name));
  await fs.mkdir(to, { recursive: true, mode: 0o700 });
  for (const entry of await fs.readdir(to, { withFileTypes: true })) {
    const file = path.join(to, entry.name);
    // A link to what the user has since deleted would keep a program from making that folder.
    const isStale = entry.isSymbolicLink() && !present.includes(entry.name);
    if (isStale && (await fs.readlink(file).catch(whenMissing(''))) === path.join(from, entry.name))
      await fs.rm(file, { force: true });
    else if (shared.includes(entry.name) && (await isPlaceholder(file, entry).catch(whenMissing(false))))
      await fs.rm(file, { force: true, recursive: true });
  }
  for (const name of shared) await fs.symlink(path.join(from, name), path.join(to, name)).catch(unlessPresent);
}

/** Adds to a profile's folder what it lacks of its layout. It writes nothing in the user's own folders. */
export async function layOut(folder: string, { shares = [], files = {} }: ProfileLayout): Promise<void> {
  await fs.mkdir(folder, { recursive: true, mode: 0o700 });
  for (const share of shares) await link(share, path.join(folder, share.to));
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name);
    await fs.mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
    await fs.writeFile(file, content, { flag: 'wx', mode: 0o600 }).catch(unlessPresent);
  }
}

/** A file that lies behind a linked folder is the user's own, and stays. */
export async function deleteLogin(folder: string, { loginFiles = [] }: ProfileLayout): Promise<void> {
  const root = await fs.realpath(folder).catch(whenMissing(folder));
  for (const file of loginFiles.map((name) => path.join(root, name))) {
    const parent = await fs.realpath(path.dirname(file)).catch(whenMissing(undefined));
    if (parent === path.dirname(file)) await fs.rm(file, { force: true });
  }
}
