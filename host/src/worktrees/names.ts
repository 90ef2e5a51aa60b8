const MAX_WORDS = 5;
const MAX_LENGTH = 40;
/** Words that tell two tasks apart no better than their absence. */
const FILLER = new Set([
  'a',
  'an',
  'the',
  'please',
  'can',
  'could',
  'you',
  'to',
  'of',
  'in',
  'and',
  'for',
  'that',
  'this',
]);

/** A branch name from the first words of a task's first paragraph, in any script. */
export function branchNameFor(task = ''): string {
  const words =
    task
      .slice(0, 500)
      .trim()
      .replace(/\n\n.*/s, '')
      .normalize('NFC')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const name = words
    .filter((word) => !FILLER.has(word))
    .slice(0, MAX_WORDS)
    .join('-');
  return [...name].slice(0, MAX_LENGTH).join('').replace(/-$/, '') || 'task';
}

/** One folder for a branch, with nothing that a shell or a build tool would trip over. */
export function folderNameFor(branch: string): string {
  return [...branch.replace(/[^\p{L}\p{M}\p{N}._-]+/gu, '-').replace(/^[.-]+/, '')].slice(0, 60).join('') || 'worktree';
}

/** The name itself, or the first with a number that is free. */
export function firstFree(name: string, isTaken: (candidate: string) => boolean): string {
  let candidate = name;
  for (let number = 2; isTaken(candidate); number++) candidate = `${name}-${number}`;
  return candidate;
}
