// Each part has a project of its own, so that the host cannot use the DOM nor the window Node.
import { spawnSync } from 'node:child_process';

const projects = process.argv.length > 2 ? process.argv.slice(2) : ['sdk', 'host', 'plugins', 'ui'];
for (const project of projects) {
  const { status } = spawnSync(process.execPath, ['node_modules/typescript-native/bin/tsc', '-p', project], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
