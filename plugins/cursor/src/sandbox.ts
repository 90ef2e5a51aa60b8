import path from 'node:path';
import { xdgFolder, type Part } from '@belay/sdk';

/** From its documentation, as of 2026.11.13. */
const READ_ONLY = ['hooks.json', 'mcp.json', 'agents/', 'commands/', 'hooks/', 'plugins/', 'rules/', 'skills/'];
/** It holds the permissions, and Cursor rewrites it as it starts. The editor keeps the other two in the same folder. */
const PRIVATE = ['cli-config.json', 'extensions/', 'worktrees/'];
const DEFAULTS = {
  'hooks.json': JSON.stringify({ version: 1, hooks: {} }),
  'mcp.json': JSON.stringify({ mcpServers: {} }),
  'cli-config.json': JSON.stringify({ version: 1, editor: { vimMode: false }, permissions: { allow: [], deny: [] } }),
};

export const sandbox: Part<'sandbox'> = {
  notes: { sandbox: 'Not run against the real CLI. A login in the keyring is out of reach: set CURSOR_API_KEY.' },
  rungs: () => ({
    sandbox: {
      needs({ env, cwd }) {
        const folders = [
          ...[path.join(env.HOME ?? '/', '.cursor'), path.join(xdgFolder(env, 'CONFIG'), 'cursor')],
          ...[env.CURSOR_CONFIG_DIR, env.CURSOR_DATA_DIR].flatMap((folder) => folder || []),
        ];
        return {
          shared: folders.map((folder) => ({
            path: path.resolve(cwd, folder),
            readOnly: READ_ONLY,
            private: PRIVATE,
            defaults: DEFAULTS,
          })),
          variables: ['CURSOR_*', 'AGENT_CLI_CREDENTIAL_STORE'],
        };
      },
    },
  }),
};
