import type { Environment } from '@belay/sdk';
import semver from 'semver';
import { explained, ok, type Check } from '../doctor';
import { findExecutables, runProgram } from '../processes';
import { noGh } from './github/trouble';

/** The oldest that the tests have passed with. */
const OLDEST_GH = '2.23.0';

/** It stays off the network, so it does not say whether a login is still good. */
export const ghCheck: Check = {
  name: 'gh',
  async run() {
    const env = process.env as Environment;
    const [gh] = findExecutables('gh', env);
    if (!gh) return explained('absent', noGh().message);
    const version = semver.coerce((await runProgram(gh, ['--version'], { env })).stdout)?.version;
    if (version && semver.gte(version, OLDEST_GH)) return ok(`${version} at ${gh}`);
    return explained('warning', `${gh} is ${version ?? 'of no known version'}. Install ${OLDEST_GH} or later.`);
  },
};
