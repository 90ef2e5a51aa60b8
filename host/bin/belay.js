#!/usr/bin/env node
// Committed rather than built, so that `npm ci` can link it, and so that it can explain an install that has no build.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const cli = new URL('../../dist/cli/cli.js', import.meta.url);

function refuse(message) {
  if (process.argv.includes('--json')) console.log(JSON.stringify({ error: { code: 'broken_install', message } }));
  console.error(`belay: ${message}`);
  process.exitCode = 1;
}

if (Number.parseInt(process.versions.node, 10) < 20) {
  refuse(`Node ${process.versions.node} is too old. Install Node 20 or later.`);
} else if (!fs.existsSync(cli)) {
  const root = path.resolve(fileURLToPath(import.meta.url), '../../..');
  refuse(`This copy is not built. Repair it with: cd '${root}' && npm ci --ignore-scripts=false`);
} else {
  await import(cli.href);
}
