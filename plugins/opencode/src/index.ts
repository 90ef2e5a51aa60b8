import type { Plugin } from '@belay/sdk';
import { accounts } from './accounts';
import { activity } from './activity';
import { control } from './control';
import { conversation } from './conversation';
import { readiness } from './readiness';
import { sandbox } from './sandbox';
import { spawn } from './spawn';
import { usage } from './usage';

export default {
  apiVersion: 1,
  id: 'opencode',
  name: 'opencode',
  binaries: ['opencode'],
  // State rests on the TUI's plugin interface, which is young, and no earlier release has been run.
  versions: { minimum: '1.19.0', tested: ['1.19.5'] },
  install: { command: 'npm install -g opencode-ai', url: 'https://opencode.ai/docs' },
  notes: {
    effort:
      'Names a variant of the model, and shows from the first prompt on. opencode ignores one that the model lacks.',
    mode: 'The two built-in agents. For one of your own, pass `--agent NAME`.',
    skipPermissions:
      'Even without it, opencode runs commands and edits files unasked unless its configuration says `ask`.',
    prompt: 'Typed in a resumed or forked conversation, where opencode drops `--prompt`.',
    readiness: 'The `--mini` interface is not read.',
    trust: 'opencode never asks whether to trust a folder.',
    ...usage.notes,
    ...accounts.notes,
    ...conversation.notes,
    ...control.notes,
    ...sandbox.notes,
  },
  // What 1.19.5 sets for its tools.
  childVariables: ['AGENT=1', 'OPENCODE', 'OPENCODE_PID'],
  setup: async (services) => ({
    spawn: await spawn(services),
    readiness,
    activity: activity(services),
    ...usage.rungs(services),
    ...accounts.rungs(services),
    ...conversation.rungs(services),
    ...control.rungs(services),
    ...sandbox.rungs(services),
  }),
} satisfies Plugin;
