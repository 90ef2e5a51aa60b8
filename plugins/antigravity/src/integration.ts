import path from 'node:path';
import { versionAtLeast, type Integration } from '@belay/sdk';
import { HOOK_EVENTS, hookCommand, SETTINGS_SINCE } from './hooks';

const TIMEOUT_SECONDS = 5;
const CALL_TIMEOUT_SECONDS = 120;

/** No build takes an MCP server for one run. One with `--settings` needs no hooks: its title command tells the same. */
export const integration: Integration = {
  summary:
    "Antigravity gets Belay's tools, and before 1.5.2 tells of a conversation that you resume inside it and of why a turn failed.",
  entries({ env, version, tools }) {
    const folder = path.join(env.HOME ?? '', '.gemini/config');
    const hooks = (versionAtLeast(version, SETTINGS_SINCE) ? [] : HOOK_EVENTS).map((event) => ({
      file: path.join(folder, 'hooks.json'),
      at: ['belay', event],
      add: { type: 'command', command: hookCommand(event), timeout: TIMEOUT_SECONDS },
    }));
    // The server inherits the environment.
    const server = { command: tools.command, args: [], timeoutSeconds: CALL_TIMEOUT_SECONDS };
    return [...hooks, { file: path.join(folder, 'mcp_config.json'), at: ['mcpServers', tools.name], set: server }];
  },
};
