import type { Conflict } from '@belay/sdk';

const MAX_FILES_NAMED = 50;

/** Names are quoted as JSON, since they come from the repository and are no part of the request. */
function quoted(files: readonly string[]): string {
  const named = files.slice(0, MAX_FILES_NAMED).map((file) => JSON.stringify(file));
  return named.join(', ') + (files.length > named.length ? ' and more' : '');
}

export const conflictPrompt = (base: string, files: readonly string[]) =>
  `This branch conflicts with ${JSON.stringify(base)} in ${quoted(files)}. ` +
  'Commit your work, merge that branch into this one, resolve each conflict so that both sides keep their intent, and commit the merge. ' +
  'Leave the other branch as it is.';

export function forecastPrompt(conflicts: readonly Conflict[]): string {
  const paragraphs = conflicts.map(({ name, path, files }) =>
    path === null
      ? conflictPrompt(name, files)
      : `Your work would conflict with the work on ${JSON.stringify(name)}, in ${JSON.stringify(path)}, in ${quoted(files)}. ` +
        'Read that side and, where you can, arrange your changes so that the two merge cleanly. Change nothing there.',
  );
  return paragraphs.join('\n\n');
}
