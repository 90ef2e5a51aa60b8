import fs from 'node:fs';
import path from 'node:path';

export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find((file) => fs.existsSync(file));
}

/** `describe`, for tests that need tools, given as `{ name: path }`. Without one they are skipped, and fail in CI. */
export function describeWith(tools, title, body) {
  const missing = Object.keys(tools).filter((name) => !tools[name]);
  if (missing.length === 0) return describe(title, body);
  const reason = `${title}: ${missing.join(' and ')} could not be found`;
  if (process.env.CI) {
    return it(title, () => {
      throw new Error(reason);
    });
  }
  process.stderr.write(`Skipped. ${reason}.\n`);
  return it.skip(reason, () => {});
}
