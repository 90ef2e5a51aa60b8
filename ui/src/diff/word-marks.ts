import { diffWordsWithSpace } from 'diff';
import type { Stretch } from '../code';
import type { Line } from './body-rows';

/** Past either, two lines have too little in common for marks to help, and finding them would be slow. */
const MOST_EDITS = 60;
const LEAST_SHARED = 0.3;

function find({ kind, text, opposite }: Line): Stretch[] {
  if (opposite === undefined) return [];
  const isAdded = kind === 'added';
  const parts =
    diffWordsWithSpace(isAdded ? opposite : text, isAdded ? text : opposite, { maxEditLength: MOST_EDITS }) ?? [];
  const marks: Stretch[] = [];
  let [end, shared] = [0, 0];
  for (const { added, removed, value } of parts) {
    if (isAdded ? removed : added) continue;
    end += value.length;
    if (added || removed) marks.push({ start: end - value.length, end });
    else shared += value.trim().length;
  }
  return shared >= LEAST_SHARED * Math.min(text.trim().length, opposite.trim().length) ? marks : [];
}

const found = new WeakMap<Line, Stretch[]>();

/** The words in which a line differs from the one opposite. */
export function wordMarks(line: Line): Stretch[] {
  const marks = found.get(line) ?? find(line);
  found.set(line, marks);
  return marks;
}
