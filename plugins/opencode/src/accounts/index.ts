import type { Part } from '@belay/sdk';
import { profile } from './profile';

export const accounts: Part<'quota' | 'profile'> = {
  notes: { quota: 'No command of opencode reports a quota.' },
  rungs: (services) => ({ profile: profile(services) }),
};
