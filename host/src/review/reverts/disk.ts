import { randomBytes } from 'node:crypto';
import fs from 'node:fs/promises';
import path from 'node:path';
import { BelayError, codeOf, messageOf } from '@belay/sdk';
import { listOf, lstatOf, passesLink } from '../../worktrees';

/** A revert holds a file in memory, and git's output is bounded too. */
export const MAX_REVERT_BYTES = 50 * 1024 * 1024;

/** The raw bytes of a file with its permissions, or of a link's target. Null where there is neither. */
export type Entry = { kind: 'file' | 'link'; bytes: Buffer; mode: number } | null;

/** One path's way from one content to another. */
export interface Step {
  path: string;
  from: Entry;
  to: Entry;
}

export const isSame = (a: Entry, b: Entry) => (a && b ? a.kind === b.kind && a.bytes.equals(b.bytes) : a === b);
export const backwards = ({ path, from, to }: Step): Step => ({ path, from: to, to: from });

export function movedError(paths: readonly string[], since: string, wayOut: string): BelayError {
  const verb = paths.length > 1 ? 'have' : 'has';
  return new BelayError(
    'conflict',
    `${listOf(paths)} ${verb} changed since ${since}, so nothing was touched. ${wayOut}`,
  );
}

export const tooLargeError = (file: string) =>
  new BelayError('too_large', `${file} is too large to revert with an undo. Use git for it.`);

/** The system's refusals, such as a missing permission, as words for the user. */
const explained = (doing: string) => (cause: unknown) => {
  if (cause instanceof BelayError) throw cause;
  const message = `Cannot ${doing} (${codeOf(cause) ?? messageOf(cause)}). Check what is there, and its permissions.`;
  throw new BelayError('wrong_state', message, { cause });
};

async function read(checkout: string, relative: string): Promise<Entry> {
  if (await passesLink(checkout, relative))
    throw new BelayError(
      'forbidden',
      `A link stands in the path of ${relative}, and may lead anywhere. Remove it first.`,
    );
  const file = path.join(checkout, relative);
  const stats = await lstatOf(file);
  if (!stats || stats.isDirectory()) return null;
  const mode = stats.mode & 0o7777;
  if (stats.isSymbolicLink()) return { kind: 'link', bytes: await fs.readlink(file, 'buffer'), mode };
  if (!stats.isFile())
    throw new BelayError('unsupported', `${relative} is neither a file nor a link. Remove it first.`);
  if (stats.size > MAX_REVERT_BYTES) throw tooLargeError(relative);
  const flag = fs.constants.O_RDONLY | fs.constants.O_NOFOLLOW;
  return { kind: 'file', bytes: await fs.readFile(file, { flag }), mode };
}

/** Never follows a link, neither at the path nor on the way to it. */
export const readEntry = (checkout: string, relative: string) =>
  read(checkout, relative).catch(explained(`read ${relative}`));

/** Where the disk ignores case, taking the new name away would take the old one with it. */
export async function checkTwoNames(checkout: string, oldPath: string, newPath: string): Promise<void> {
  if (oldPath.toLowerCase() !== newPath.toLowerCase()) return;
  const [old, fresh] = await Promise.all([oldPath, newPath].map((each) => lstatOf(path.join(checkout, each))));
  if (old && old.ino === fresh?.ino)
    throw new BelayError('unsupported', `${oldPath} and ${newPath} are one file here. Rename it back with \`git mv\`.`);
}

/** Removes a folder if it is empty, and so on upwards, as git does. */
async function prune(checkout: string, folder: string): Promise<void> {
  if (folder === '.') return;
  await fs.rmdir(path.join(checkout, folder)).then(
    () => prune(checkout, path.dirname(folder)),
    () => undefined,
  );
}

async function take(checkout: string, { path: relative, from, to }: Step): Promise<void> {
  const file = path.join(checkout, relative);
  const checkUnmoved = async () => {
    if (!isSame(await read(checkout, relative), from)) throw movedError([relative], 'a moment ago', 'Look again.');
  };
  await checkUnmoved();
  if (!to) return fs.rm(file, { force: true }).then(() => prune(checkout, path.dirname(relative)));

  // Renamed into place, so that no reader sees half of it and nothing is written through a link, hard or soft.
  const draft = path.join(path.dirname(file), `.belay-${randomBytes(6).toString('hex')}`);
  await fs.mkdir(path.dirname(file), { recursive: true });
  try {
    if (to.kind === 'link') await fs.symlink(to.bytes, draft);
    else await fs.writeFile(draft, to.bytes, { flag: 'wx', mode: 0o600 }).then(() => fs.chmod(draft, to.mode));
    await checkUnmoved();
    await fs.rename(draft, file);
  } finally {
    await fs.rm(draft, { force: true });
  }
}

/** Takes all of the steps, or after a failure goes back on those taken. `onUntouched` hears that nothing is changed. */
export async function takeSteps(checkout: string, steps: readonly Step[], onUntouched?: () => Promise<void>) {
  const taken: Step[] = [];
  // Removals first, since a file may take the place of a folder.
  for (const step of steps.toSorted((a, b) => Number(a.to !== null) - Number(b.to !== null))) {
    try {
      await take(checkout, step).catch(explained(`write ${step.path}`));
      taken.unshift(step);
    } catch (error) {
      for (const done of taken) await take(checkout, backwards(done)).catch(explained(`put back ${done.path}`));
      await onUntouched?.();
      throw error;
    }
  }
}
