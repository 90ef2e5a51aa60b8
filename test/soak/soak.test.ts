import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { FAULTS } from './faults';

const LAUNCH = fileURLToPath(new URL('./launch.js', import.meta.url));

(process.platform === 'linux' ? it : it.skip)(
  'loses nothing and leaks nothing through one short round of each fault',
  async () => {
    const short = ['--passes', '1', '--agents', '2', '--hold', '800'];
    const { stdout } = await promisify(execFile)(process.execPath, [LAUNCH, ...short]);
    const outcome = process.env.CI ? 'held' : '(held|skipped)';
    for (const name of Object.keys(FAULTS)) expect(stdout).toMatch(new RegExp(`^${name}: ${outcome}`, 'm'));
  },
  300_000,
);
