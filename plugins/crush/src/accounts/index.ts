import type { Part } from '@belay/sdk';
import { profile } from './profile';

export const accounts: Part<'quota' | 'profile'> = {
  notes: {
    quota: 'No command of Crush reports a quota.',
    profile:
      'Crush does not tell who is logged in. A key in your own crush.json or environment applies to every profile.',
  },
  rungs: (services) => ({ profile: profile(services) }),
};
