import type { Part } from '@belay/sdk';

export const sandbox: Part<'sandbox'> = { rungs: () => ({}) };
