import path from 'node:path';
import { MODEL_KEY_VARIABLES, type Part } from '@belay/sdk';
import { configOf, dataOf } from './home';

/** In the data folder of 1.19.5: language servers, and repositories whose git settings opencode obeys. */
const PRIVATE = ['bin/', 'snapshot/', 'repos/', 'worktree/'];

/** Its cache holds the packages that it runs, so that stays in the private home, as do its locks. */
export const sandbox: Part<'sandbox'> = {
  notes: { sandbox: 'Its own /undo does not reach turns from before the session was confined.' },
  rungs: ({ files }) => ({
    sandbox: {
      async needs({ env, cwd }) {
        const home = env.HOME ?? '/';
        const state = path.join(env.XDG_STATE_HOME || path.join(home, '.local/state'), 'opencode');
        const config = configOf({ env });
        // It stops when it cannot add a missing `.gitignore`, which then goes to the private home.
        const names = await files.list(config);
        const settings = names.includes('.gitignore') ? [config] : names.map((name) => path.join(config, name));
        const named = [env.OPENCODE_CONFIG, env.OPENCODE_CONFIG_DIR].flatMap((each) => each || []);
        return {
          shared: [{ path: dataOf({ env }), private: PRIVATE }],
          readOnly: [...settings, path.join(home, '.agents'), ...named.map((each) => path.resolve(cwd, each))],
          copies: ['model.json', 'kv.json'].map((name) => path.join(state, name)),
          variables: ['OPENCODE_*', ...MODEL_KEY_VARIABLES],
        };
      },
      // An update would go to the private home.
      adapt: (launch) => ({ ...launch, env: { ...launch.env, OPENCODE_DISABLE_AUTOUPDATE: '1' } }),
    },
  }),
};
