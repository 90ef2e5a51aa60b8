import type { Part } from '@belay/sdk';

export const conversation: Part<'conversation'> = { rungs: () => ({}) };
