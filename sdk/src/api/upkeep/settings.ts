import { z } from 'zod';
import { setting } from '../setting';

export const upkeepSettings = {
  'updates.checkDaily': setting('Ask the repository that Belay came from for news, once a day', z.boolean(), false),
};
