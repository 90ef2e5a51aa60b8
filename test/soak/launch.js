// Runs the soak in a mount namespace of its own, so that the disk that it fills is nobody else's.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const unshare = [
  'unshare',
  '--mount',
  '--propagation',
  'private',
  ...(process.getuid() === 0 ? [] : ['--map-root-user']),
];
const canUnshare = spawnSync(unshare[0], [...unshare.slice(1), 'true']).status === 0;
const soak = [process.execPath, '--import', 'tsx', path.join(import.meta.dirname, 'main.ts'), ...process.argv.slice(2)];
const [command, ...args] = canUnshare ? [...unshare, ...soak] : soak;
const env = { ...process.env, SOAK_OUTER_MOUNTS: fs.readlinkSync('/proc/self/ns/mnt') };
process.exitCode = spawnSync(command, args, { stdio: 'inherit', env }).status ?? 1;
