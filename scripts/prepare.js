// npm runs this after installing a checkout, before packing one, and twice in a global install from git.
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { findOrigin, recordOrigin } from './origin.js';

const { npm_config_global, npm_config_global_prefix, npm_package_name, _PACOTE_NO_PREPARE_ } = process.env;
const run = (command) => execSync(command, { stdio: 'inherit' });

/**
 * In a global install from git, npm's inner install inherits `--global`. It then fetches no dev dependency, and
 * leaves a link to its temporary clone where the package is about to be unpacked.
 */
function undoInnerGlobalInstall() {
  const target = path.join(npm_config_global_prefix, 'lib', 'node_modules', npm_package_name);
  const isLink = fs.lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || fs.realpathSync(target) !== fs.realpathSync('.')) return;
  fs.unlinkSync(target);
  fs.mkdirSync(target);
}

const origin = findOrigin();
if (npm_config_global === 'true' && _PACOTE_NO_PREPARE_) {
  undoInnerGlobalInstall();
} else {
  if (!fs.existsSync('node_modules/esbuild')) run('npm ci --global=false --include=dev --ignore-scripts');
  run('node scripts/build.js');
}
recordOrigin(origin);
