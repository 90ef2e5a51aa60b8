import type { Part } from '@belay/sdk';
import { profile } from './profile';
import { quota } from './quota';

export const accounts: Part<'quota' | 'profile'> = {
  notes: {
    quota: 'A session on a subscription reports it as it runs. Reading it without one needs the token, and is opt-in.',
  },
  rungs: (services) => ({ quota: quota(services), profile: profile(services) }),
};
