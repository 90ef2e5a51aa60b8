import { z } from 'zod';
import { setting } from '../setting';

export const attachmentSettings = {
  'terminal.unfoldPastes': setting('Show a long paste in full, in agents that can unfold one', z.boolean(), false),
};
