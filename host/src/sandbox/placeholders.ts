import fs from 'node:fs';
import path from 'node:path';
import { writeBlankFile } from '../base';
import { lstatOf } from './real-paths';

/** A rule holds only for what exists, so this makes an entry that does not. A name that ends with `/` is a folder's. */
export function makePlaceholder(folder: string, name: string, content?: string): string {
  const file = path.resolve(folder, name);
  if (lstatOf(file)) return file;
  fs.mkdirSync(name.endsWith('/') ? file : path.dirname(file), { recursive: true });
  if (name.endsWith('/')) return file;
  if (content === undefined) writeBlankFile(file);
  else fs.writeFileSync(file, content, { flag: 'wx', mode: 0o600 });
  return file;
}
