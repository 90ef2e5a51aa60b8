import fs from 'node:fs';
import path from 'node:path';
import { BIN } from '../rig/belay';

export const CHECKOUT = path.resolve(BIN, '../../..');

/** Has a Belay run from a copy of the built product, which the test can change. */
export function installIn(belay, root) {
  for (const part of ['package.json', 'host/bin', 'dist/cli', 'dist/host'])
    fs.cpSync(path.join(CHECKOUT, part), path.join(root, part), { recursive: true });
  for (const part of ['node_modules', 'dist/ui', 'dist/plugins'])
    fs.symlinkSync(path.join(CHECKOUT, part), path.join(root, part));
  belay.bin = path.join(root, 'host/bin/belay.js');
  return root;
}
