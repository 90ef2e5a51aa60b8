import { z } from 'zod';
import { setting } from '../setting';

export const conversationSettings = {
  'titles.askProvider': setting(
    "Ask a provider's own CLI for a title where it gives none. That costs one small request",
    z.boolean(),
    false,
    { perProject: true },
  ),
};
