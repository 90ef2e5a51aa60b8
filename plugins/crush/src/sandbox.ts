import path from 'node:path';
import { MODEL_KEY_VARIABLES, xdgFolder, type Part } from '@belay/sdk';
import { homeOf } from './home';
import type { Memory } from './memory';

/** Any of its configurations can name an MCP server, and a value in one can be a `$(command)`. */
const SETTINGS = ['crush.json'];

export const sandbox: Part<'sandbox'> = {
  notes: { sandbox: 'Its login lies in its settings, which are read-only: a token that it refreshes is not saved.' },
  rungs: () => ({
    sandbox: {
      needs({ env, cwd, memory }) {
        const { database }: Memory = memory;
        const saved = path.resolve(cwd, homeOf({ env }));
        return {
          shared: [
            { path: saved, readOnly: [...SETTINGS, '*providers.json'] },
            ...(database ? [{ path: path.dirname(database), readOnly: SETTINGS }] : []),
          ],
          readOnly: [path.resolve(cwd, env.CRUSH_GLOBAL_CONFIG || path.join(xdgFolder(env, 'CONFIG'), 'crush'))],
          variables: ['CRUSH_*', ...MODEL_KEY_VARIABLES],
        };
      },
    },
  }),
};
