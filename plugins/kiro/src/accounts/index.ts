import type { Part } from '@belay/sdk';
import { profile } from './profile';
import { quota } from './quota';

export const accounts: Part<'quota' | 'profile'> = {
  notes: { profile: 'Only on Linux. Elsewhere no way is known to keep two logins apart.' },
  rungs: (services) => ({ quota: quota(services), profile: profile(services) }),
};
