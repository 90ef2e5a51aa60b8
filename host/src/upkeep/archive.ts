import fs from 'node:fs';
import path from 'node:path';
import { BelayError, codeOf, messageOf } from '@belay/sdk';
import { create } from 'tar';
import { removeTree } from '../processes';

/** Writes a private tar.gz of what `fill` puts in a folder. The file is there whole or not at all, and replaces none. */
export async function writeArchive(file: string, fill: (folder: string) => Promise<void> | void): Promise<void> {
  if (fs.lstatSync(file, { throwIfNoEntry: false }))
    throw new BelayError('conflict', `${file} exists already. Name a new file.`);
  let scratch: string | undefined;
  try {
    // Beside the file, so that the last step is a rename.
    scratch = fs.mkdtempSync(path.join(path.dirname(file), '.belay-'));
    const [content, draft] = [path.join(scratch, 'content'), path.join(scratch, 'draft')];
    fs.mkdirSync(content);
    await fill(content);
    const names = fs.readdirSync(content);
    await create({ file: draft, cwd: content, gzip: true, strict: true }, names);
    fs.chmodSync(draft, 0o600);
    fs.renameSync(draft, file);
  } catch (cause) {
    if (cause instanceof BelayError) throw cause;
    const why = scratch ? messageOf(cause) : codeOf(cause);
    const message = `${file} was not written (${why}). Choose a folder that exists, is yours and has room.`;
    throw new BelayError('folder_missing', message, { cause });
  } finally {
    if (scratch) await removeTree(scratch);
  }
}
