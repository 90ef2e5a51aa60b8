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
  id: 'antigravity',
  name: 'Antigravity',
  // Plain `antigravity` is the editor.
  binaries: ['agy'],
  install: { url: 'https://antigravity.google' },
  notes: {
    trust: 'Carried to a worktree only by a build with --settings.',
    prompt: 'Typed once agy is ready, since as an argument it can run behind the trust question.',
    fork: 'agy has no flag for it. Type /fork inside.',
    readiness: 'Before 1.4.0 the state comes from the screen alone.',
    activity:
      'It does not tell of compacting. A build without --settings does not tell of a model chosen inside, and needs the integration to tell of a conversation resumed inside.',
    ...usage.notes,
    ...accounts.notes,
    ...conversation.notes,
    ...control.notes,
    ...sandbox.notes,
  },
  childVariables: ['ANTIGRAVITY_CONVERSATION_ID', HOOK_VARIABLE],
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
