import type { LineChoice, LineEdit } from '@belay/sdk';

interface Texts {
  /** Lines, each with its own ending. */
  before: readonly string[];
  after: readonly string[];
  edits: readonly LineEdit[];
}

type Ranges = LineChoice['added'];

const isIn = (ranges: Ranges, line: number) => ranges.some(([first, last]) => first <= line && line <= last);

/** For each of `count` lines from `start`, whether it was chosen. */
const chosenOf = (ranges: Ranges, start: number, count: number) =>
  Array.from({ length: count }, (_, offset) => isIn(ranges, start + offset));

/**
 * One edit with its chosen lines taken back. An old line returns to the place of the new line that stands opposite,
 * if that one goes. Otherwise it follows the old line before it, so that a block stays together.
 */
function revertEdit(old: readonly string[], fresh: readonly string[], returns: boolean[], goes: boolean[]): string[] {
  const places: string[][] = Array.from({ length: fresh.length + 1 }, () => []);
  let place = Math.max(0, goes.indexOf(true));
  old.forEach((line, index) => {
    if (!returns[index]) return;
    if (goes[index]) place = Math.max(place, index);
    places[place]?.push(line);
  });
  return places.flatMap((returned, index) => [...returned, ...(goes[index] ? [] : fresh.slice(index, index + 1))]);
}

/** The new text with the chosen added lines gone and the chosen removed lines back, and how many those were. */
export function revertLines({ before, after, edits }: Texts, choice: Pick<LineChoice, 'added' | 'removed'>) {
  const parts: (readonly string[])[] = [];
  let copied = 0;
  let count = 0;
  for (const { beforeStart, removed, afterStart, added } of edits) {
    const returns = chosenOf(choice.removed, beforeStart, removed);
    const goes = chosenOf(choice.added, afterStart, added);
    const old = before.slice(beforeStart - 1, beforeStart - 1 + removed);
    const fresh = after.slice(afterStart - 1, afterStart - 1 + added);
    parts.push(after.slice(copied, afterStart - 1), revertEdit(old, fresh, returns, goes));
    copied = afterStart - 1 + added;
    count += [...returns, ...goes].filter(Boolean).length;
  }
  const lines = [...parts.flat(), ...after.slice(copied)];
  // A last line without an ending needs one once another follows it.
  const ending = lines.find((line) => line.endsWith('\n')) ?? [...after, ...before].find((line) => line.endsWith('\n'));
  const newline = ending?.endsWith('\r\n') ? '\r\n' : '\n';
  const text = lines.map((line, index) => (line.endsWith('\n') || index === lines.length - 1 ? line : line + newline));
  return { text: text.join(''), count };
}
