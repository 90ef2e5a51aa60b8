import path from 'node:path';
import { versionAtLeast, type Integration } from '@belay/sdk';
import { HOOK_EVENTS, hookCommand, SETTINGS_SINCE } from './hooks';

const TIMEOUT_SECONDS = 5;

/** A build with `--settings` needs none: its title command tells the same. */
export const integration: Integration = {
  summary: 'Antigravity tells of a conversation that you resume inside it, and of why a turn failed.',
  entries({ env, version }) {
    if (versionAtLeast(version, SETTINGS_SINCE)) return [];
    const file = path.join(env.HOME ?? '', '.gemini/config/hooks.json');
    return HOOK_EVENTS.map((event) => ({
      file,
      at: ['belay', event],
      add: { type: 'command', command: hookCommand(event), timeout: TIMEOUT_SECONDS },
    }));
  },
};
