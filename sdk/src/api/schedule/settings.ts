import { z } from 'zod';
import { setting } from '../setting';

export const scheduleSettings = {
  'limits.continue': setting('Continue a turn that a usage limit stopped, after the reset', z.boolean(), true, {
    perProject: true,
  }),
};
