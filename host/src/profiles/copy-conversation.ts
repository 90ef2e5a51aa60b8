import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import type { Copy } from '@belay/sdk';
import { whenMissing } from '../base';

/** Not a name that any CLI takes for a record. */
const DRAFT_SUFFIX = '.belay-draft';

/** Relative to `root`, which may itself be one file, or missing. */
async function filesIn(root: string): Promise<string[]> {
  const stats = await fs.stat(root).catch(whenMissing(undefined));
  if (!stats?.isDirectory()) return stats?.isFile() ? [''] : [];
  const inside = async (name: string) => (await filesIn(path.join(root, name))).map((file) => path.join(name, file));
  return (await Promise.all((await fs.readdir(root)).map(inside))).flat();
}

async function digestOf(file: string, bytes: number): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(file, { end: bytes - 1 })) hash.update(chunk as Buffer);
  return hash.digest('hex');
}

/** Whether a file holds nothing that `later` lacks, as is so for the copy that an earlier move left behind. */
async function isStartOf(file: string, later: string): Promise<boolean> {
  const { size } = await fs.stat(file);
  return size === 0 || (await digestOf(file, size)) === (await digestOf(later, size));
}

/** The target is whole or as it was, whenever the host dies. It keeps the source's time, by which CLIs sort. */
async function copyFile(from: string, to: string): Promise<void> {
  const { atime, mtime } = await fs.stat(from);
  await fs.mkdir(path.dirname(to), { recursive: true, mode: 0o700 });
  await fs.copyFile(from, to + DRAFT_SUFFIX);
  await fs.utimes(to + DRAFT_SUFFIX, atime, mtime);
  await fs.rename(to + DRAFT_SUFFIX, to);
}

/**
 * Makes each target hold what its source does, and changes no source. What a target held beyond that is first saved
 * under `aside`, and the result says whether there was any.
 */
export async function copyConversation(copies: readonly Copy[], aside: string): Promise<{ setAside: boolean }> {
  let setAside = false;
  for (const { from, to } of copies) {
    const sources = await filesIn(from);
    if (sources.length === 0 || (await fs.realpath(from)) === (await fs.realpath(to).catch(whenMissing('')))) continue;
    for (const name of await filesIn(to)) {
      const held = path.join(to, name);
      const hasSource = sources.includes(name);
      if (!held.endsWith(DRAFT_SUFFIX) && !(hasSource && (await isStartOf(held, path.join(from, name))))) {
        await copyFile(held, path.join(aside, held));
        setAside = true;
      }
      // A database's old journal would spoil the new copy of that database.
      if (!hasSource) await fs.rm(held);
    }
    for (const name of sources) await copyFile(path.join(from, name), path.join(to, name));
  }
  return { setAside };
}
