import type { Part } from '@belay/sdk';
import { quota } from './quota';

export const accounts: Part<'quota' | 'profile'> = {
  notes: { profile: "Its login lies in the system's keyring, which holds one for each user." },
  rungs: (services) => ({ quota: quota(services) }),
};
