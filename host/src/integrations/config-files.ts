import fs from 'node:fs';
import path from 'node:path';
import { BelayError, codeOf, messageOf } from '@belay/sdk';
import { whenMissing } from '../base';

/** One file's text now and afterwards. Null is no file. */
export interface ConfigChange {
  path: string;
  before: string | null;
  after: string | null;
}

/** Where a path leads through its links, even if nothing is there yet. */
export function targetOf(file: string): string {
  try {
    return fs.realpathSync(file);
  } catch (error) {
    whenMissing(undefined)(error);
  }
  const folder = targetOf(path.dirname(file));
  const named = path.join(folder, path.basename(file));
  const isLink = fs.lstatSync(named, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? targetOf(path.resolve(folder, fs.readlinkSync(named))) : named;
}

/** The folders that writing a file would create, innermost first. */
export function missingFolders(file: string): string[] {
  const folder = path.dirname(file);
  return fs.existsSync(folder) ? [] : [folder, ...missingFolders(folder)];
}

export function removeEmptyFolders(folders: readonly string[]): void {
  for (const folder of folders.toSorted((a, b) => b.length - a.length)) {
    const isFolder = fs.lstatSync(folder, { throwIfNoEntry: false })?.isDirectory();
    if (isFolder && fs.readdirSync(folder).length === 0) fs.rmdirSync(folder);
  }
}

function write(file: string, text: string | null): void {
  if (text === null) return fs.rmSync(file, { force: true });
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (stats) fs.accessSync(file, fs.constants.W_OK);
  // A rename would part the file from its other names, or from its owner.
  if (stats && (stats.nlink > 1 || stats.uid !== process.getuid?.())) return fs.writeFileSync(file, text);

  fs.mkdirSync(path.dirname(file), { recursive: true });
  const draft = path.join(path.dirname(file), `.${path.basename(file)}.${process.pid}.tmp`);
  try {
    fs.writeFileSync(draft, text, { mode: 0o600, flush: true });
    if (stats) fs.chmodSync(draft, stats.mode);
    fs.renameSync(draft, file);
  } catch (error) {
    if (fs.existsSync(draft)) fs.rmSync(draft);
    throw error;
  }
}

/** Writes every file, or leaves all as they were. */
export function writeAll(changes: readonly ConfigChange[]): void {
  const folders = changes.flatMap((change) => missingFolders(change.path));
  for (const [index, change] of changes.entries()) {
    try {
      write(change.path, change.after);
    } catch (cause) {
      for (const written of changes.slice(0, index)) write(written.path, written.before);
      removeEmptyFolders(folders);
      const why = codeOf(cause) ?? messageOf(cause);
      const message = `Cannot write ${change.path} (${why}), so nothing was changed. Check its permissions.`;
      throw new BelayError('invalid_input', message, { cause });
    }
  }
}
