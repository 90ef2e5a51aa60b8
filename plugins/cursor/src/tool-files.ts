import path from 'node:path';
import type { LaunchRequest } from '@belay/sdk';

/** Cursor names a plugin's MCP servers after its folder, and the user's rules match that name. */
export const PLUGIN_DIR = 'belay';
const SERVER_KEY = 'relay';

/** A server gets none of the terminal's environment (2026.11.13), so it is told where its token lies. */
export function toolFiles({ tools, sessionDir }: LaunchRequest): Record<string, string> {
  if (!tools) return {};
  const server = {
    command: tools.command,
    args: [],
    env: { BELAY_TOKEN_FILE: path.join(sessionDir, tools.tokenFile) },
  };
  const config = JSON.stringify({ mcpServers: { [SERVER_KEY]: server } }, null, 2);
  // The manual gives the first name, and the second is the one that was seen to work.
  return { [`${PLUGIN_DIR}/mcp.json`]: config, [`${PLUGIN_DIR}/.mcp.json`]: config, [tools.tokenFile]: '' };
}
