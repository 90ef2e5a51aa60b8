import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { root } from './bundles.js';

/** Writes the declarations behind `belay/sdk`. It checks nothing, which is `npm run typecheck`'s job. */
export async function emitSdkTypes() {
  const tsc = ['node_modules/typescript/bin/tsc', '-p', 'sdk/tsconfig.types.json'];
  await promisify(execFile)(process.execPath, tsc, { cwd: root });
  // Their imports have no file endings, which Node's rules of resolution allow only in CommonJS.
  fs.writeFileSync(path.join(root, 'dist/sdk/package.json'), '{ "type": "commonjs" }\n');
}
