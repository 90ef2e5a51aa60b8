import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { root } from './bundles.js';

/** Each marked line must be an error, which it is not where a type has decayed to `any`. */
const PROBE = `import type { Plugin, Services } from 'belay/sdk';
// @ts-expect-error
export const id: Plugin['id'] = 1;
// @ts-expect-error
export const parsed = ({ z }: Services): number => z.string().parse('');
`;

/** Scaffolds a plugin with the Belay at `installed`, and compiles it against that copy's types. */
export function checkPluginTypes(installed, scratch) {
  const bin = path.join(installed, 'host/bin/belay.js');
  execFileSync(process.execPath, [bin, 'plugin', 'new', 'acme'], { cwd: scratch, env: { HOME: scratch } });

  // The scaffold finds the types by a path; any other package finds them through `exports`.
  fs.mkdirSync(path.join(scratch, 'acme/node_modules'));
  fs.writeFileSync(path.join(scratch, 'acme/probe.mts'), PROBE);
  const compile = (...args) => {
    const tsc = path.join(root, 'node_modules/typescript/bin/tsc');
    const options = { cwd: path.join(scratch, 'acme'), encoding: 'utf8' };
    const { status, stdout } = spawnSync(process.execPath, [tsc, ...args], options);
    assert.equal(status, 0, stdout);
  };
  compile('--project', '.');
  fs.symlinkSync(installed, path.join(scratch, 'acme/node_modules/belay'));
  compile('--ignoreConfig', '--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', 'probe.mts');
}
