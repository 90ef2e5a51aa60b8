import { isUtf8 } from 'node:buffer';
import type { LineEdit } from '@belay/sdk';

/** Latin-1 has a character for every byte, so lines that differ in any other encoding still look different. */
export const decodeText = (bytes: Buffer) => bytes.toString(isUtf8(bytes) ? 'utf8' : 'latin1');

/** Lines as git counts them, each with its own ending. */
export const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

/** Reads the hunk headers of a patch that has no context. */
export function parseEdits(patch: string): LineEdit[] {
  // Not the `m` flag, which would also take a lone CR in the content for the start of a line.
  return [...patch.matchAll(/\n@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g)].map((header) => {
    const [removed, added] = [Number(header[2] ?? 1), Number(header[4] ?? 1)];
    // For a side with no lines, git names the line before.
    const [beforeStart, afterStart] = [Number(header[1]) + (removed ? 0 : 1), Number(header[3]) + (added ? 0 : 1)];
    return { beforeStart, removed, afterStart, added };
  });
}

/** Whether any edit changes a range of the old lines, or puts new ones inside it. */
export function touches(edits: readonly LineEdit[], first: number, last: number): boolean {
  return edits.some(({ beforeStart, removed }) => beforeStart <= last && beforeStart + removed > first);
}

/** Where an old line is after the edits. For one that they changed, it is the nearest that took its place. */
export function moveLine(edits: readonly LineEdit[], line: number): number {
  const edit = edits.findLast(({ beforeStart }) => beforeStart <= line);
  if (!edit) return line;
  const { beforeStart, removed, afterStart, added } = edit;
  const offset = line - beforeStart;
  return Math.max(1, afterStart + (offset < removed ? Math.min(offset, added - 1) : offset - removed + added));
}
