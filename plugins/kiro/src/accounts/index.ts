import type { Part } from '@belay/sdk';

export const accounts: Part<'quota' | 'profile'> = { rungs: () => ({}) };
