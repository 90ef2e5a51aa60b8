import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { BelayError, codeOf, messageOf } from '@belay/sdk';

export function isMissing(error: unknown): boolean {
  return codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR';
}

/** For `.catch`: turns a missing path into `fallback` and lets any other failure through. */
export function whenMissing<Fallback>(fallback: Fallback): (error: unknown) => Fallback {
  return (error) => {
    if (isMissing(error)) return fallback;
    throw error;
  };
}

export function readTextIfPresent(file: string): string | undefined {
  try {
    return fs.readFileSync(file, 'utf8');
  } catch (error) {
    return whenMissing(undefined)(error);
  }
}

/** For a file that a person saved. It refuses bytes that would be misread, or not written back as they were. */
export function readUtf8IfPresent(file: string): string | null {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats) return null;
  if (!stats.isFile()) throw new Error('it is not a file');
  const bytes = fs.readFileSync(file);
  const text = bytes.toString();
  if (text.includes('\0') || !bytes.equals(Buffer.from(text))) throw new Error('it is not saved as UTF-8');
  return text;
}

/** Replaces a file in one step, so that no reader sees half of it. Only its owner can read it. */
export function writePrivateFile(file: string, content: string, { executable = false } = {}): void {
  fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  const draft = `${file}.${process.pid}.tmp`;
  fs.writeFileSync(draft, content, { mode: executable ? 0o700 : 0o600 });
  fs.renameSync(draft, file);
}

export function expandHome(file: string): string {
  return file === '~' || file.startsWith('~/') ? path.join(os.homedir(), file.slice(1)) : file;
}

export function isWithin(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative !== '..' && !relative.startsWith(`..${path.sep}`) && !path.isAbsolute(relative);
}

/** The real path of a folder that the user named, or the reason why it cannot be used. */
export function realFolder(folder: string): string {
  let real: string;
  try {
    real = fs.realpathSync(expandHome(folder));
    if (fs.statSync(real).isDirectory()) {
      fs.accessSync(real, fs.constants.X_OK);
      return real;
    }
  } catch (error) {
    const message = isMissing(error)
      ? `The folder ${folder} does not exist. Create it or choose another.`
      : `Cannot open ${folder} (${codeOf(error) ?? messageOf(error)}). Check its permissions or choose another folder.`;
    throw new BelayError('folder_missing', message, { cause: error });
  }
  throw new BelayError('folder_missing', `${folder} is a file. Choose a folder, such as ${path.dirname(real)}.`);
}
