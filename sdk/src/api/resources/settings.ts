import { z } from 'zod';
import { setting } from '../setting';

export const resourceSettings = {
  'resources.show': setting("Show each session's memory and listening ports on its card", z.boolean(), true),
  'resources.parkIdleMinutes': setting(
    'Park an agent that has been idle for this many minutes; 0 never does',
    z.number().min(0).max(100_000),
    0,
    { perProject: true },
  ),
};
