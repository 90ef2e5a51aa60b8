import type { Part } from '@belay/sdk';

export const control: Part<'control'> = { rungs: () => ({}) };
