import type { Part } from '@belay/sdk';
import { profile } from './profile';
import { quota } from './quota';

export const accounts: Part<'quota' | 'profile'> = {
  notes: {
    quota: "Only a private route tells it, which needs the login's token. That is opt-in, and works on Linux.",
    profile: 'Only on Linux, with the login kept in a file. Elsewhere it lies in the one keychain.',
  },
  rungs: (services) => ({ quota: quota(services), profile: profile(services) }),
};
