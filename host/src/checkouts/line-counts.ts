import fs from 'node:fs/promises';
import path from 'node:path';
import type { CheckoutStatus } from '@belay/sdk';
import { isBinary, mapInSlices } from '../base';
import { changesIn, isHeavyCount, splitNul, type Git } from '../git';

/** Untracked files are read by the host itself, so an unignored build folder must not cost it much. */
const MAX_UNTRACKED_FILES = 500;
const MAX_UNTRACKED_BYTES = 1024 * 1024;
const NEWLINE = 0x0a;

/** As git counts them: a link is one line, and a binary file has none. Nothing for a file that is too large. */
async function linesIn(file: string): Promise<number | undefined> {
  const stats = await fs.lstat(file).catch(() => undefined);
  if (!stats?.isFile()) return stats?.isSymbolicLink() ? 1 : 0;
  const bytes = stats.size > MAX_UNTRACKED_BYTES ? undefined : await fs.readFile(file).catch(() => undefined);
  if (!bytes) return undefined;
  if (bytes.length === 0 || isBinary(bytes)) return 0;
  let lines = bytes.at(-1) === NEWLINE ? 0 : 1;
  for (let at = bytes.indexOf(NEWLINE); at >= 0; at = bytes.indexOf(NEWLINE, at + 1)) lines += 1;
  return lines;
}

/** The size of a checkout's uncommitted work. */
export async function countLines(git: Git, checkout: string, head: string | null) {
  const changes = await changesIn(git, checkout);
  const counts: Pick<CheckoutStatus, 'changedFiles' | 'added' | 'removed' | 'partial'> = {
    changedFiles: new Set(changes.map((change) => change.path)).size,
    added: 0,
    removed: 0,
    partial: false,
  };
  if (head && changes.some(({ untracked }) => !untracked)) {
    const flags = ['--numstat', '-z', '--find-renames', '--no-ext-diff', '--no-textconv'];
    const output = await git.read(checkout, ['diff', ...flags, head, '--'], { canWait: isHeavyCount(changes.length) });
    await mapInSlices(splitNul(output), (entry) => {
      const [, added, removed] = /^(\d+)\t(\d+)\t/.exec(entry) ?? [];
      counts.added += Number(added ?? 0);
      counts.removed += Number(removed ?? 0);
    });
  }
  const fresh = changes.filter(({ untracked }) => untracked || !head);
  counts.partial = fresh.length > MAX_UNTRACKED_FILES;
  for (const change of fresh.slice(0, MAX_UNTRACKED_FILES)) {
    const lines = await linesIn(path.join(checkout, change.path));
    counts.added += lines ?? 0;
    counts.partial ||= lines === undefined;
  }
  return counts;
}
