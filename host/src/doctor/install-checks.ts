import fs from 'node:fs';
import path from 'node:path';
import { codeOf, versionAtLeast } from '@belay/sdk';
import { shellWord } from '../base';
import { checkNativeModules } from '../cli';
import { ok, type Check } from './check';

const MINIMUM_NODE = '20.19';

const node: Check = {
  name: 'node',
  run: () =>
    versionAtLeast(process.versions.node, MINIMUM_NODE)
      ? ok(`${process.versions.node} at ${process.execPath}`)
      : {
          verdict: 'failed',
          message: `${process.versions.node} is too old.`,
          fix: `Install Node ${MINIMUM_NODE} or later.`,
        },
};

const nearestExisting = (file: string): string => (fs.existsSync(file) ? file : nearestExisting(path.dirname(file)));

const home: Check = {
  name: 'home',
  run({ home: { root, ownerToken } }) {
    const folder = nearestExisting(root);
    const fix = 'Set BELAY_HOME to a folder of your own.';
    if (!fs.statSync(folder).isDirectory()) return { verdict: 'failed', message: `${folder} is not a folder.`, fix };
    try {
      fs.accessSync(folder, fs.constants.W_OK | fs.constants.X_OK);
    } catch (error) {
      return { verdict: 'failed', message: `Cannot write to ${folder} (${codeOf(error)}).`, fix };
    }
    if ((fs.statSync(ownerToken, { throwIfNoEntry: false })?.mode ?? 0) & 0o077) {
      const message = "The owner's token is open to other users.";
      return { verdict: 'failed', message, fix: `Run: chmod 600 ${shellWord(ownerToken)}` };
    }
    return ok(folder === root ? root : `${root} will be made at the first start.`);
  },
};

export const NATIVE_MODULES = 'native modules';

const nativeModules: Check = {
  name: NATIVE_MODULES,
  run({ installation }) {
    checkNativeModules(installation);
    return ok('node-pty and better-sqlite3 load.');
  },
};

/** These run in the CLI itself, so they still work where the host's bundle cannot be loaded. */
export const installChecks: readonly Check[] = [node, home, nativeModules];
