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
  id: 'crush',
  name: 'Crush',
  binaries: ['crush'],
  versions: { tested: ['0.46.1'] },
  install: { command: 'npm install -g @charmland/crush', url: 'https://github.com/charmbracelet/crush' },
  notes: {
    model: 'Crush has no flag for it. Press Ctrl+L inside, or set it in crush.json.',
    effort: 'Crush has no flag for it. Choose it under Ctrl+P inside, or set it in crush.json.',
    mode: 'Crush has no modes.',
    prompt: 'Crush takes none on its command line, so Belay types it.',
    resume: 'Needs a Crush with `--session`, which 0.46.1 lacks.',
    fork: 'Crush cannot copy a conversation.',
    activity: "Read from Crush's database, so a switch of conversation shows with the next prompt.",
    trust: 'Crush never asks whether to trust a folder.',
    ...usage.notes,
    ...accounts.notes,
    ...conversation.notes,
    ...control.notes,
    ...sandbox.notes,
  },
  // 0.46.1 sets nothing that marks the commands that it runs.
  childVariables: [],
  setup: (services) => ({
    spawn: spawn(services),
    readiness,
    activity: activity(services),
    ...usage.rungs(services),
    ...accounts.rungs(services),
    ...conversation.rungs(services),
    ...control.rungs(services),
    ...sandbox.rungs(services),
  }),
} satisfies Plugin;
