import path from 'node:path';
import type { Part } from '@belay/sdk';
import { storeOf } from './home';
import type { Memory } from './memory';

/** From its documentation, as of 1.5.10. Hooks and MCP servers lie in `config`, beside this folder. */
const READ_ONLY = ['settings.json', 'hooks.json', 'mcp_config.json', 'plugins/', 'skills/'];

export const sandbox: Part<'sandbox'> = {
  notes: { sandbox: 'Not run against the real CLI. A login in the keyring is out of reach.' },
  rungs: () => ({
    sandbox: {
      needs(request) {
        const store = path.resolve(request.cwd, storeOf(request));
        const { log }: Memory = request.memory;
        return {
          shared: [{ path: store, readOnly: READ_ONLY, private: ['bin/'] }, ...(log ? [{ path: log.file }] : [])],
          readOnly: ['config', 'GEMINI.md'].map((name) => path.join(store, '..', name)),
          variables: ['AGY_*', 'ANTIGRAVITY_*', 'GEMINI_*'],
        };
      },
      // An update would go to the private home.
      adapt: (launch) => ({ ...launch, env: { ...launch.env, AGY_CLI_DISABLE_AUTO_UPDATE: 'true' } }),
    },
  }),
};
