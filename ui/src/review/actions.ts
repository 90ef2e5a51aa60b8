import { inBatches, type DrawnFile, type LineChoice, type LineEdit, type Revert, type ReviewFile } from '@belay/sdk';
import { visible } from '../code';
import { call } from '../connection';
import type { Content } from '../diff';
import { reportOutcome } from '../kit';
import { t } from '../strings';

/** Each takes a checkout's path, and files as they were drawn. */

const drawn = ({ path, oldPath, before, after }: DrawnFile): DrawnFile => ({ path, oldPath, before, after });

export async function unmark(path: string, files: readonly DrawnFile[]): Promise<void> {
  for (const batch of inBatches(files.map(drawn))) await call('review.mark', { path, files: batch, reviewed: false });
}

export async function stage(path: string, files: readonly DrawnFile[]): Promise<void> {
  for (const batch of inBatches(files.map(drawn))) await call('review.stage', { path, files: batch });
}

export async function unstage(path: string, paths: readonly string[]): Promise<void> {
  for (const batch of inBatches(paths)) await call('review.unstage', { path, paths: batch });
}

/** `quiet` is for a mark whose checkbox stays in sight. One that covers more than the diff showed always says so. */
export async function mark(path: string, files: readonly DrawnFile[], { quiet = false } = {}): Promise<void> {
  const unshown: string[] = [];
  for (const batch of inBatches(files.map(drawn)))
    unshown.push(...(await call('review.mark', { path, files: batch })).unshown);
  const notices = unshown
    .slice(0, 1)
    .map((file) => t('review.unshown', { count: unshown.length, file: visible(file) }));
  if (quiet && notices.length === 0) return;
  const action = { label: t('review.undo'), run: () => unmark(path, files) };
  reportOutcome(t('review.marked', { count: files.length }), { action, notices });
}

export function describeRevert({ paths, lines, turn }: Revert): string {
  const file = visible(paths[0] ?? '');
  if (turn !== null) return t('revert.ofTurn', { turn, count: paths.length });
  return lines === null ? t('revert.ofFile', { file }) : t('revert.ofLines', { count: lines, file });
}

export const undoRevert = (path: string, { id }: Revert) => call('review.undoRevert', { path, id });

export function offerUndo(path: string, revert: Revert): void {
  reportOutcome(describeRevert(revert), { action: { label: t('review.undo'), run: () => undoRevert(path, revert) } });
}

export async function revertFile(path: string, file: DrawnFile): Promise<void> {
  offerUndo(path, await call('review.revert', { path, file: drawn(file) }));
}

type Ranges = Pick<LineChoice, 'added' | 'removed'>;

export async function revertLines(path: string, { file, ignoreWhitespace }: Content<ReviewFile>, ranges: Ranges) {
  offerUndo(path, await call('review.revert', { path, file: drawn(file), lines: { ...ranges, ignoreWhitespace } }));
}

export function rangesOf({ beforeStart, removed, afterStart, added }: LineEdit): Ranges {
  const range = (first: number, count: number): Ranges['added'] => (count > 0 ? [[first, first + count - 1]] : []);
  return { removed: range(beforeStart, removed), added: range(afterStart, added) };
}
