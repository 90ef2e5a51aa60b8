import type { Part } from '@belay/sdk';
import { transcriptsOf } from './sources';
import { skimming, transcriptReader } from './transcript';

export const usage: Part<'usage'> = {
  notes: {
    usage:
      'Claude Code saves its own cost when a conversation is left. Until then the ledger estimates. Its requests for titles and summaries are in that cost, but their tokens are not recorded.',
  },
  rungs: ({ files, z }) => ({
    usage: { sources: (account, id) => transcriptsOf(files, account, id), read: transcriptReader(z), skimming },
  }),
};
