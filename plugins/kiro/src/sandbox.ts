import path from 'node:path';
import { xdgFolder, type Part } from '@belay/sdk';
import { homeOf } from './home';

/** From its documentation. `workspace-roots` holds which folders are trusted, and their permissions. */
const READ_ONLY = ['agents/', 'hooks/', 'powers/', 'prompts/', 'settings/', 'skills/', 'steering/', 'workspace-roots/'];

export const sandbox: Part<'sandbox'> = {
  notes: { sandbox: 'Not run against the real CLI.' },
  rungs: ({ files }) => ({
    sandbox: {
      async needs(request) {
        // Beside the database with the login lie its runtime and the scripts that the user's shell sources.
        const data = path.join(xdgFolder(request.env, 'DATA'), 'kiro-cli');
        const others = (await files.list(data)).filter((name) => !/^data\.sqlite3|\.lock$/.test(name));
        return {
          shared: [
            { path: path.resolve(request.cwd, homeOf(request)), readOnly: READ_ONLY, private: ['extensions/'] },
            { path: data, readOnly: ['shell/', ...others.map((name) => `*${name}`)] },
          ],
          variables: ['KIRO_*'],
        };
      },
    },
  }),
};
