// Fetches the pinned agent CLIs, then runs jest, the benchmarks or the soak, where loopback is the only network.
import { spawnSync } from 'node:child_process';
import { installTools } from './rig/tools.js';

/** The words that start a command in a network namespace of its own, where this machine allows one. */
function isolation() {
  const unshare = ['unshare', '--net', ...(process.getuid() === 0 ? [] : ['--map-root-user'])];
  const words = [...unshare, 'sh', '-c', 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"', 'sh'];
  return spawnSync(words[0], [...words.slice(1), 'true']).status === 0 ? words : [];
}

const jest = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning', 'node_modules/jest/bin/jest.js'];
const given = process.argv.slice(2).filter((word) => word !== '--all');
if (process.argv.includes('--all')) process.env.ALL_TESTS = '1';
if (given[0] !== '--soak') installTools({ forBenchmarks: given[0] === '--bench' });
const OTHERS = { '--bench': ['--import', 'tsx', 'test/bench/main.ts'], '--soak': ['test/soak/launch.js'] };
const words = OTHERS[given[0]] ? [...OTHERS[given[0]], ...given.slice(1)] : [...jest, ...given];
const [command, ...args] = [...isolation(), process.execPath, ...words];
process.exitCode = spawnSync(command, args, { stdio: 'inherit' }).status ?? 1;
