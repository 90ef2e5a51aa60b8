import type { Session } from '@belay/sdk';
import { quote } from 'shlex';

/** As a shell or an agent would take it from where the session is, with a space to go on typing after. */
export function pathToInsert(
  { checkout, cwd, folder }: Pick<Session, 'checkout' | 'cwd' | 'folder'>,
  file: string,
): string {
  const whole = `${checkout ?? cwd}/${file}`;
  const relative = folder && whole.startsWith(`${folder}/`) ? whole.slice(folder.length + 1) : whole;
  return `${quote(relative.replace(/^[-!#&$~]/, './$&'))} `;
}

/** A name with a dot or a slash in it, perhaps followed by `:line` or `:line:column`. */
const PRINTED_PATH = /(?<path>[\p{L}\p{M}\p{N}_@~+./-]*[\p{L}\p{M}\p{N}_])(?::(?<line>\d{1,9})(?::\d+)?)?/gu;

export interface PrintedPath {
  path: string;
  line: number | undefined;
  start: number;
  end: number;
}

/** What may be a path in a line of a terminal. Only the host knows which of them are files. */
export function printedPaths(text: string): PrintedPath[] {
  return [...text.matchAll(PRINTED_PATH)].flatMap(({ 0: whole, index, groups: { path = '', line } = {} }) =>
    line || /[./]/.test(path) ? { path, line: Number(line) || undefined, start: index, end: index + whole.length } : [],
  );
}
