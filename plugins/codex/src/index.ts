import type { Plugin } from '@belay/sdk';
import { accounts } from './accounts';
import { activity } from './activity';
import { control } from './control';
import { conversation } from './conversation';
import { readiness } from './readiness';
import { sandbox } from './sandbox';
import { spawn } from './spawn';
import { trust } from './trust';
import { usage } from './usage';

export default {
  apiVersion: 1,
  id: 'codex',
  name: 'Codex',
  binaries: ['codex'],
  // An earlier release may lack `--no-daemon`, OSC 7501 or the `Interrupt` hook.
  versions: { minimum: '0.177.0', tested: ['0.177.3'] },
  install: { command: 'npm install -g @openai/codex', url: 'https://developers.openai.com/codex/cli' },
  notes: {
    spawn:
      "While it has Belay's tools, Codex makes no titles and names a conversation by its first prompt. The setting `relay.tools` turns the tools off.",
    mode: 'Plan mode has no flag. Type /plan in the session.',
    activity:
      'Codex names a conversation at its next prompt, so a card follows /new, /resume or a fork only from then.',
    ...usage.notes,
    ...accounts.notes,
    ...conversation.notes,
    ...control.notes,
    ...sandbox.notes,
  },
  // What 0.177.3 sets for the commands that it runs. Its `NO_COLOR=1` and `PAGER=cat` stay, as users set those too.
  childVariables: [
    'CODEX_APPLY_PATCH_PRESERVE_LINE_ENDINGS',
    'CODEX_CI',
    'CODEX_MANAGED_*',
    'CODEX_SANDBOX*',
    'CODEX_SESSION_ID',
    'CODEX_THREAD_ID',
    'CODEX_TOOL_CALL_ID',
    'CODEX_VERSION',
  ],
  setup: (services) => ({
    spawn: spawn(services),
    readiness,
    activity: activity(services),
    trust: trust(services),
    ...usage.rungs(services),
    ...accounts.rungs(services),
    ...conversation.rungs(services),
    ...control.rungs(services),
    ...sandbox.rungs(services),
  }),
} satisfies Plugin;
