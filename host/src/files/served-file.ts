import { isUtf8 } from 'node:buffer';
import fs from 'node:fs/promises';
import path from 'node:path';
import { BelayError, type FilePreview } from '@belay/sdk';
import { imageTypeOf, isBinary, isWithin } from '../base';

const MAX_PREVIEW_MB = 20;

/** The real path of a file of the root. A path or link that leads out of it, or into git's own folder, is refused. */
export async function servedFile(root: string, file: string): Promise<string> {
  const isServed = (each: string) =>
    isWithin(root, each) && !path.relative(root, each).split(path.sep).includes('.git');
  const named = path.resolve(root, file);
  const real = isServed(named) ? await fs.realpath(named).catch(() => undefined) : named;
  if (real && !isServed(real)) throw new BelayError('forbidden', `${file} leads out of ${root}, so it is not shown.`);
  if (real && (await fs.stat(real)).isFile()) return real;
  throw new BelayError('not_found', `There is no file ${file} in ${root}. It may have been moved or deleted.`);
}

async function readBounded(real: string, file: string): Promise<Buffer> {
  // The agent may have put a link or a pipe in its place since it was checked.
  const { O_RDONLY, O_NOFOLLOW, O_NONBLOCK } = fs.constants;
  const handle = await fs.open(real, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
  try {
    const megabytes = (await handle.stat()).size / 1024 / 1024;
    if (megabytes <= MAX_PREVIEW_MB) return await handle.readFile();
    const size = `${file} has ${Math.ceil(megabytes)} MB, and a preview may have ${MAX_PREVIEW_MB}.`;
    throw new BelayError('too_large', `${size} Open it in your editor.`);
  } finally {
    await handle.close();
  }
}

export async function previewOf(root: string, file: string): Promise<FilePreview> {
  const bytes = await readBounded(await servedFile(root, file), file);
  const mediaType = /\.pdf$/i.test(file) ? 'application/pdf' : imageTypeOf(file);
  if (mediaType) return { kind: 'media', mediaType, base64: bytes.toString('base64') };
  if (isBinary(bytes)) return { kind: 'binary', bytes: bytes.length };
  return { kind: 'text', text: new TextDecoder().decode(bytes), lossy: !isUtf8(bytes) };
}
