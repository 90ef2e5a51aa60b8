import path from 'node:path';
import type { ToolServer } from '@belay/sdk';
import { TOOL_DESCRIPTIONS } from '../agent-text';
import { shellWord, writePrivateFile } from '../base';
import type { Home, Installation } from '../home';

export const SERVER_NAME = 'belay';

export function toolServerIn(home: Home): ToolServer {
  return {
    name: SERVER_NAME,
    command: path.join(home.bin, 'belay-mcp'),
    variables: ['BELAY_HOME', 'BELAY_TOKEN', 'BELAY_SESSION'],
    tools: Object.keys(TOOL_DESCRIPTIONS),
  };
}

/** Each host points it at its own package and Node, so an agent that outlives an upgrade can still start it. */
export function installToolServer(home: Home, { bin }: Installation): void {
  const script = `#!/bin/sh\nexec ${shellWord(process.execPath)} ${shellWord(bin)} mcp\n`;
  writePrivateFile(toolServerIn(home).command, script, { executable: true });
}
