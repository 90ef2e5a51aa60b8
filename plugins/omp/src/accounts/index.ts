import type { Part } from '@belay/sdk';
import { profile } from './profile';
import { quota } from './quota';

export const accounts: Part<'quota' | 'profile'> = {
  notes: { profile: 'A conversation that is moved goes on in the file that it began in.' },
  rungs: (services) => ({ quota: quota(services), profile: profile(services) }),
};
