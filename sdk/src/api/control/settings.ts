import { z } from 'zod';
import { setting } from '../setting';

export const controlSettings = {
  'providers.*.subAgentsAsCards': setting(
    'Run a general-purpose sub-agent as a worker with a card of its own, where the provider can',
    z.boolean(),
    false,
    { perProject: true },
  ),
};
