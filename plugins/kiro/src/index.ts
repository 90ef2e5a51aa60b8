import type { Plugin } from '@belay/sdk';
import { accounts } from './accounts';
import { activity } from './activity';
import { control } from './control';
import { conversation } from './conversation';
import { HOOK_VARIABLE } from './hooks';
import { integration } from './integration';
import { readiness } from './readiness';
import { sandbox } from './sandbox';
import { spawn } from './spawn';
import { trust } from './trust';
import { usage } from './usage';

export default {
  apiVersion: 1,
  id: 'kiro',
  name: 'Kiro',
  // Plain `kiro` is the editor.
  binaries: ['kiro-cli'],
  install: { command: 'curl -fsSL https://cli.kiro.dev/install | bash', url: 'https://kiro.dev/docs/cli/' },
  notes: {
    spawn:
      'On the V2 engine your agents run as copies with hooks added, and a plain one with every tool takes the place of the built-in default.',
    mode: 'Kiro has agents instead. Pass --agent NAME as an extra argument.',
    prompt: 'Typed once Kiro is ready, since as an argument it would run before the MCP servers connect.',
    fork: 'Kiro has no flag for it.',
    readiness: 'Its sign-in screen is not recognised. Before 2.32.0 the state comes from the screen alone.',
    activity:
      'Without the integration, the V3 engine is matched to its conversation by the time of each prompt. Compacting shows only with it.',
    ...usage.notes,
    ...accounts.notes,
    ...conversation.notes,
    ...control.notes,
    ...sandbox.notes,
  },
  childVariables: ['KIRO_SESSION_ID', HOOK_VARIABLE],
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
