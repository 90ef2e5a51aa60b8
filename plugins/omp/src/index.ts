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
  id: 'omp',
  name: 'oh-my-pi',
  binaries: ['omp'],
  versions: { tested: ['18.2.3'] },
  install: { command: 'bun install -g @oh-my-pi/pi-coding-agent', url: 'https://github.com/can1357/oh-my-pi' },
  notes: {
    skipPermissions: 'omp asks nothing unless a mode or its own settings say so. The card shows which applies.',
    readiness:
      'Drafts are read in the composer shapes band, box, claude and borderless. In another, a queued prompt waits.',
    trust: 'omp never asks whether to trust a folder.',
    ...usage.notes,
    ...accounts.notes,
    ...conversation.notes,
    ...control.notes,
    ...sandbox.notes,
  },
  // What 18.2.3 sets for the commands that it runs, as far as it would change how an agent behaves.
  childVariables: [
    'OMPCODE',
    'CLAUDECODE',
    'PI_SESSION_FILE',
    'AGENT=1',
    'EDITOR=true',
    'VISUAL=true',
    'GIT_EDITOR=true',
    'GPG_TTY=not a tty',
  ],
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
