import type { Part } from '@belay/sdk';
import { profile } from './profile';
import { quota } from './quota';

export const accounts: Part<'quota' | 'profile'> = {
  rungs: (services) => ({ quota: quota(services), profile: profile(services) }),
};
