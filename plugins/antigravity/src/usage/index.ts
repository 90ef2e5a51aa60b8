import type { Part } from '@belay/sdk';

export const usage: Part<'usage'> = { rungs: () => ({}) };
