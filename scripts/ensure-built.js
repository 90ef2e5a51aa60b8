// Lets `npm start` and `npm test` work from a bare clone, and after a pull. It needs nothing but Node.
import { execSync } from 'node:child_process';
import fs from 'node:fs';

const modifiedAt = (file) => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
// npm writes its own copy of the lockfile last, so an older copy means that the dependencies have changed.
const installed = modifiedAt('node_modules/.package-lock.json');
const isCurrent = installed + 2000 >= modifiedAt('package-lock.json') && fs.existsSync('node_modules/esbuild');

// An install ends by building.
const install = `npm ${installed ? 'install' : 'ci'} --include=dev`;
execSync(isCurrent ? 'node scripts/build.js' : install, { stdio: 'inherit' });
