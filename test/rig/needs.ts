import fs from 'node:fs';
import path from 'node:path';

export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find((file) => fs.existsSync(file));
}

/** `npm test` has to fit CI's time, so what takes long runs only in `npm run test:all`. */
const RUNS_ALL = Boolean(process.env.ALL_TESTS);
/** Each start of one of these takes several seconds of a core. */
const SLOW_TOOLS = ['opencode', 'omp'];

export const itLong = (...args) => (RUNS_ALL ? it : it.skip)(...args);

/**
 * `describe`, for tests that need tools, given as `{ name: path }`. Without one they are skipped, and fail in CI.
 * Those that need a slow tool count as long.
 */
export function describeWith(tools, title, body) {
  if (!RUNS_ALL && SLOW_TOOLS.some((name) => name in tools)) return describe.skip(title, body);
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
