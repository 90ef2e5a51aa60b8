import path from 'node:path';
import { hasFlag, splitAtDashes, type Part } from '@belay/sdk';
import { homeOf, stateFileOf } from './home';

/** What 2.1.358 runs or obeys in a later session. `local` is where an older installer put the program. */
const READ_ONLY = [
  ...['settings.json', 'settings.local.json', 'CLAUDE.md', '*.md', '*keybindings.json', '*.sh', '*.js', '*.py'],
  ...['agents/', 'commands/', 'hooks/', 'local/', 'output-styles/', 'plugins/', 'rules/', 'skills/', 'workflows/'],
];

/** Running sessions source the first two. The others lead to an editor, to other sessions, or back to the state file. */
const PRIVATE = ['shell-snapshots/', 'session-env/', 'ide/', 'sessions/', 'daemon/', 'jobs/', 'teams/', 'backups/'];

/** It would save the answer to its warning in the settings, which are read-only, and so ask at every start. */
const NO_WARNING = ['--settings', JSON.stringify({ skipDangerousModePermissionPrompt: true })];

export const sandbox: Part<'sandbox'> = {
  rungs: () => ({
    sandbox: {
      /** The state file names MCP servers, and Claude Code must be able to write it. */
      needs(request) {
        const [folder, stateFile] = [path.resolve(request.cwd, homeOf(request)), stateFileOf(request)];
        const isInFolder = Boolean(request.env.CLAUDE_CONFIG_DIR);
        return {
          shared: [{ path: folder, readOnly: READ_ONLY, private: isInFolder ? [...PRIVATE, '.claude.json'] : PRIVATE }],
          copies: isInFolder ? [] : [stateFile],
          variables: ['ANTHROPIC_*', 'CLAUDE_*', 'DISABLE_*', 'MCP_TIMEOUT', 'MCP_TOOL_TIMEOUT', 'MAX_THINKING_TOKENS'],
        };
      },

      adapt(launch) {
        const warns = launch.skipsPermissions && !hasFlag(splitAtDashes(launch.args).options, ['--settings']);
        return {
          ...launch,
          args: warns ? [...NO_WARNING, ...launch.args] : launch.args,
          // Under root it refuses to skip permissions without the first. An update would go to the private home.
          env: { ...launch.env, IS_SANDBOX: '1', DISABLE_AUTOUPDATER: '1' },
        };
      },
    },
  }),
};
