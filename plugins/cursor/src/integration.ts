import path from 'node:path';
import { versionAtLeast, type Integration } from '@belay/sdk';
import { GATED_EVENTS, neutralAnswer, PLUGIN_HOOKS_SINCE } from './hooks';

/** These entries do nothing themselves. By being there they let the hooks of a session's own plugin fire. */
export const integration: Integration = {
  summary: 'Cursor tells of each prompt and each end of a turn at once, and of a chat that you resume inside it.',
  entries({ env, version }) {
    if (!versionAtLeast(version, PLUGIN_HOOKS_SINCE)) return [];
    // It follows HOME, and none of the variables that move the rest of the configuration.
    const file = path.join(env.HOME ?? '', '.cursor/hooks.json');
    return [
      { file, at: ['version'], ensure: 1 },
      ...GATED_EVENTS.map((event) => ({
        file,
        at: ['hooks', event],
        add: { command: `echo '${neutralAnswer(event)}'` },
      })),
    ];
  },
};
