import fs from 'node:fs/promises';
import type { Files } from '@belay/sdk';
import { whenMissing } from '../base';

/** Enough to catch up quickly, and little enough to parse between two keystrokes. */
const READ_BYTES = 2 * 1024 * 1024;
const NEWLINE = 0x0a;

async function readLines(file: string, from: number): ReturnType<Files['readLines']> {
  const handle = await fs.open(file);
  try {
    const { size } = await handle.stat();
    const restarted = size < from;
    const start = restarted ? 0 : from;
    // A line may be longer than one read, so the read grows until it holds a whole one.
    for (let length = READ_BYTES; ; length *= 2) {
      const { buffer, bytesRead } = await handle.read({
        buffer: Buffer.alloc(Math.min(length, size - start)),
        position: start,
      });
      const end = buffer.subarray(0, bytesRead).lastIndexOf(NEWLINE) + 1;
      if (end === 0 && length < size - start) continue;
      const lines = buffer
        .toString('utf8', 0, end)
        .replace(/^\uFEFF/, '')
        .split(/\r?\n/)
        .filter(Boolean);
      return { lines, offset: start + end, restarted };
    }
  } finally {
    await handle.close();
  }
}

export const pluginFiles: Files = Object.freeze<Files>({
  exists: (file) => fs.access(file).then(() => true, whenMissing(false)),
  readText: (file) => fs.readFile(file, 'utf8').catch(whenMissing(undefined)),
  list: (folder) => fs.readdir(folder).catch(whenMissing([])),
  stat: (file) => fs.stat(file).then(({ size, mtimeMs }) => ({ size, modifiedAt: mtimeMs }), whenMissing(undefined)),
  readLines: (file, offset) => readLines(file, offset).catch(whenMissing(undefined)),
});
