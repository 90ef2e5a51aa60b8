import path from 'node:path';
import { versionAtLeast, type Integration } from '@belay/sdk';
import { homeOf } from './home';
import { hookCommand, V3_EVENTS } from './hooks';
import { serverEntry } from './v2-agents';

const COMPACT_HOOKS_SINCE = '3.1.0';
const TIMEOUT_SECONDS = 5;

/** V3 takes hooks and tools only from the user's or the project's files. V2 does not read the file of hooks. */
export const integration: Integration = {
  summary: "Kiro's V3 engine names its conversation outright, tells when it is compacting, and gets Belay's tools.",
  entries(cli) {
    const file = path.join(homeOf(cli), 'hooks/belay.json');
    const hasCompactHooks = versionAtLeast(cli.version, COMPACT_HOOKS_SINCE);
    const hooks = V3_EVENTS.filter((event) => hasCompactHooks || !event.endsWith('Compact')).map((trigger) => ({
      name: `belay-${trigger}`,
      trigger,
      action: { type: 'command', command: hookCommand(trigger) },
      timeout: TIMEOUT_SECONDS,
    }));
    return [
      { file, at: ['version'], ensure: 'v1' },
      ...hooks.map((add) => ({ file, at: ['hooks'], add })),
      {
        file: path.join(homeOf(cli), 'settings/mcp.json'),
        at: ['mcpServers', cli.tools.name],
        set: serverEntry(cli.tools),
      },
    ];
  },
};
