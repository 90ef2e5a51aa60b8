import { z } from 'zod';

/** `prompt` stands for a native route, which passes a draft. The others are the operations of those names. */
export const CONTROLS = ['prompt', 'command', 'interrupt', 'answer', 'ask', 'tune', 'note'] as const;
export type Control = (typeof CONTROLS)[number];

export const controlFacets = {
  controls: z.array(z.enum(CONTROLS)).default([]).describe('How it can be steered just now'),
};
