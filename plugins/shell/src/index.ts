import type { Plugin } from '@belay/sdk';

/** The user's own shell, or with arguments, any one command. */
export default {
  apiVersion: 1,
  id: 'shell',
  name: 'Shell',
  binaries: ['$SHELL', 'bash', 'sh'],
  agent: false,
  setup: () => ({
    spawn: {
      accepts: ['args'],
      // Not a login shell: the environment already comes from one, and a profile would only run twice.
      launch: ({ args: [command, ...args] }) => ({ command, args }),
    },
  }),
} satisfies Plugin;
