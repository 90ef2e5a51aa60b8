import { createRequire } from 'node:module';
import { BelayError, messageOf } from '@belay/sdk';
import type Sqlite from 'better-sqlite3';
import { shellWord } from '../base';
import type { Installation } from '../home';

/** better-sqlite3 opens its binary only for the first database. */
const PROBES: Record<string, (loaded: unknown) => void> = {
  'node-pty': () => {},
  'better-sqlite3': (loaded) => new (loaded as typeof Sqlite)(':memory:').close(),
};

/** Names the exact repair when a native module was never built, or was built for another Node. */
export function checkNativeModules({ root, bin }: Installation): void {
  const require = createRequire(bin);
  for (const [name, probe] of Object.entries(PROBES)) {
    let repair = 'npm install';
    try {
      require.resolve(name);
      repair = `npm rebuild ${name} --ignore-scripts=false`;
      probe(require(name));
    } catch (cause) {
      const why = messageOf(cause).includes('NODE_MODULE_VERSION')
        ? `was built for another Node than ${process.version}`
        : 'is missing or not built';
      throw new BelayError('broken_install', `${name} ${why}. Repair it with: cd ${shellWord(root)} && ${repair}`, {
        cause,
      });
    }
  }
}
