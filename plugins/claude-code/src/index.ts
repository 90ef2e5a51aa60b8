import type { Plugin } from '@belay/sdk';
import { accounts } from './accounts';
import { activity } from './activity';
import { control } from './control';
import { conversation } from './conversation';
import { readMod } from './mod';
import { readiness } from './readiness';
import { sandbox } from './sandbox';
import { spawn } from './spawn';
import { trust } from './trust';
import { usage } from './usage';

export default {
  apiVersion: 1,
  id: 'claude-code',
  name: 'Claude Code',
  binaries: ['claude'],
  versions: { tested: ['2.1.358'] },
  install: { command: 'npm install -g @anthropic-ai/claude-code', url: 'https://code.claude.com/docs/en/setup' },
  notes: {
    ...usage.notes,
    ...accounts.notes,
    ...conversation.notes,
    ...control.notes,
    ...sandbox.notes,
  },
  // What 2.1.358 sets for its tools and hooks. A CLI that takes itself for a child writes no transcript.
  childVariables: [
    'CLAUDECODE',
    'CLAUDE_CODE_CHILD_*',
    'CLAUDE_CODE_ENTRYPOINT',
    'CLAUDE_CODE_EXECPATH',
    'CLAUDE_CODE_MESSAGING_*',
    'CLAUDE_CODE_PERSONS_COREDUMP_FILTER',
    'CLAUDE_CODE_SESSION_ATTENDED',
    'CLAUDE_CODE_SESSION_ID',
    'CLAUDE_CODE_STARTER_READS_FOLDER_SETTINGS',
    'CLAUDE_EFFORT',
    'CLAUDE_ENV_FILE',
    'CLAUDE_PID',
    'CLAUDE_PROJECT_DIR',
    'GIT_EDITOR=true',
  ],
  setup: async (services) => ({
    spawn: spawn(services, await readMod(services)),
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
