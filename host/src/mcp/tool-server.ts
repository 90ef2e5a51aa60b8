import path from 'node:path';
import type { ToolServer } from '@belay/sdk';
import { TOKEN_FILE } from '../access';
import { toolTexts } from '../agent-text';
import { shellWord, writePrivateFile } from '../base';
import type { Home, Installation } from '../home';

/** In a confined session's folder: what `variables` adds for it, for a CLI that passes no variable on. */
export const CONFINED_VARIABLES_FILE = 'confined.sh';

export function toolServerIn(home: Home, { confined = false } = {}): ToolServer {
  return {
    name: 'belay',
    command: path.join(home.bin, 'belay-mcp'),
    variables: ['BELAY_HOME', 'BELAY_SESSION', 'BELAY_TOKEN', ...(confined ? ['BELAY_SANDBOX', 'BELAY_URL'] : [])],
    tokenFile: TOKEN_FILE,
    tools: Object.keys(toolTexts.en.tools),
  };
}

/** Each host points it at its own package and Node, so an agent that outlives an upgrade can still start it. */
export function installToolServer(home: Home, { bin }: Installation): void {
  const script = `#!/bin/sh
# Serves Belay's tools to the session that it runs in, and none outside a session.
# Outside one, a CLI may pass "\${BELAY_TOKEN}" on as those very characters.
case "\${BELAY_TOKEN:-}" in '$'*) unset BELAY_TOKEN ;; esac
if [ -n "\${BELAY_TOKEN_FILE:-}" ]; then
  BELAY_TOKEN=$(cat "$BELAY_TOKEN_FILE" 2>/dev/null)
  BELAY_SESSION=$(basename "$(dirname "$BELAY_TOKEN_FILE")")
  BELAY_HOME=${shellWord(home.root)}
  export BELAY_TOKEN BELAY_SESSION BELAY_HOME
  confined=$(dirname "$BELAY_TOKEN_FILE")/${CONFINED_VARIABLES_FILE}
  if [ -f "$confined" ]; then . "$confined"; fi
fi
exec ${shellWord(process.execPath)} ${shellWord(bin)} mcp --session-only
`;
  writePrivateFile(toolServerIn(home).command, script, { executable: true });
}
