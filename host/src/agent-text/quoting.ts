import { oneLine } from '../base';

const MAX_FILES_NAMED = 50;

/** A name is chosen by an agent or a title, so it is quoted, and cannot pass for Belay's own words. */
export const quoted = (name: string) => JSON.stringify(oneLine(name).slice(0, 60));

/** For a branch or a path, which comes from the repository and is of no use cut short. */
export const literal = (name: string) => JSON.stringify(name);

/** `more` ends a list that is cut short. */
export function fileList(files: readonly string[], more: string): string {
  const named = files.slice(0, MAX_FILES_NAMED).map(literal).join(', ');
  return files.length > MAX_FILES_NAMED ? named + more : named;
}
