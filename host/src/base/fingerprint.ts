import { createHash } from 'node:crypto';
import fs from 'node:fs';

/** Changes whenever one of the files is written or replaced, and costs no read. */
export function stampOf(files: readonly string[]): string {
  const stats = files.map((file) => fs.statSync(file, { throwIfNoEntry: false }));
  return stats.map((each) => (each ? `${each.size}@${each.ctimeMs}` : '')).join();
}

/** Names the files' content. Nothing while one is missing, as in the middle of a build. */
export function fingerprintOf(files: readonly string[]): string | undefined {
  try {
    const hash = createHash('sha256');
    for (const file of files) hash.update(fs.readFileSync(file));
    return hash.digest('hex').slice(0, 12);
  } catch {
    return undefined;
  }
}
