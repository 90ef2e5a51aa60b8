import { z } from 'zod';
import { setting } from '../setting';

export const profileSettings = {
  'providers.*.profile': setting('The profile of new sessions; empty for the default one', z.string().max(60), '', {
    perProject: true,
  }),
  'providers.*.quotaWithToken': setting("Read the plan's quota with the login's own token", z.boolean(), false),
};
