import type { Plugin } from '@belay/sdk';
import { accounts } from './accounts';
import { activity } from './activity';
import { control } from './control';
import { conversation } from './conversation';
import { integration } from './integration';
import { readiness } from './readiness';
import { sandbox } from './sandbox';
import { spawn } from './spawn';
import { trust } from './trust';
import { usage } from './usage';

export default {
  apiVersion: 1,
  id: 'cursor',
  name: 'Cursor',
  // Its documented name, `agent`, is one that other programs have too.
  binaries: ['cursor-agent'],
  install: { command: 'curl https://cursor.com/install -fsS | bash', url: 'https://cursor.com/docs/cli/installation' },
  notes: {
    trust: 'Carried to a worktree from 2026.07.20 on. Cursor then remembers it for that worktree.',
    model: 'Cursor saves the model as your default.',
    effort: "The effort is part of the model's id, as in claude-opus-4-8-high.",
    fork: 'Cursor has no flag for it. Type /fork inside.',
    readiness: 'Its sign-in screen is not recognised.',
    activity:
      'Tools and files need 2026.08.11. Without the integration, a chat resumed inside the CLI is noticed at its first tool call.',
    ...usage.notes,
    ...accounts.notes,
    ...conversation.notes,
    ...control.notes,
    ...sandbox.notes,
  },
  // What 2026.11.13 sets for its hooks.
  childVariables: ['CURSOR_PLUGIN_ROOT', 'CURSOR_PROJECT_DIR', 'CURSOR_TRANSCRIPT_PATH', 'CURSOR_VERSION'],
  setup: (services) => ({
    spawn: spawn(services),
    readiness,
    activity: activity(services),
    trust: trust(services),
    integration,
    ...usage.rungs(services),
    ...accounts.rungs(services),
    ...conversation.rungs(services),
    ...control.rungs(services),
    ...sandbox.rungs(services),
  }),
} satisfies Plugin;
