// Installs Belay as users do, from a packed tarball and from a git URL, and uses each copy.
import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { root } from './bundles.js';
import { checkPluginTypes } from './check-plugin-types.js';

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'belay-package-')));

/** Without the settings of the script that runs this, as a user's own shell would be. */
async function npm(cwd, ...args) {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/.test(name)));
  return (await promisify(execFile)('npm', [...args, '--loglevel=error'], { cwd, env })).stdout;
}

async function check(name, source) {
  const prefix = path.join(scratch, name);
  await npm(scratch, 'install', '--global', '--prefix', prefix, source);

  const PATH = [path.join(prefix, 'bin'), path.dirname(process.execPath), '/usr/bin', '/bin'].join(path.delimiter);
  const options = { cwd: prefix, env: { HOME: prefix, PATH, SHELL: '/bin/sh' }, encoding: 'utf8' };
  const belay = (command, ...args) => JSON.parse(execFileSync('belay', [command, '--json', ...args], options));
  try {
    const { id } = belay('open', '--provider', 'shell', '--', 'echo', `from the ${name}`);
    belay('until', id, 'exited', '--timeout', '60');
    assert.equal(belay('screen', id).text, `from the ${name}`);
    assert.deepEqual(
      belay('providers')
        .map((provider) => provider.id)
        .sort(),
      fs.readdirSync(path.join(root, 'dist/plugins')),
    );
    assert.match(await (await fetch(belay('status').url)).text(), /<title>Belay/);
  } finally {
    belay('quit', '--force');
  }
  checkPluginTypes(path.join(prefix, 'lib/node_modules/belay'), prefix);
  console.log(`The ${name} installs, opens a session and types a plugin.`);
}

try {
  const tarball = (await npm(root, 'pack', '--pack-destination', scratch)).trim().split('\n').at(-1);
  // Side by side, since each may spend minutes compiling SQLite on one core.
  const sources = { tarball: path.join(scratch, tarball), repository: `git+${pathToFileURL(root).href}` };
  const results = await Promise.allSettled(Object.entries(sources).map(([name, source]) => check(name, source)));
  for (const { reason } of results) if (reason) throw reason;
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}
