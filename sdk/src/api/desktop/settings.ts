import { z } from 'zod';
import { plainText } from '../operation';
import { setting } from '../setting';

export const desktopSettings = {
  'desktop.browser': setting(
    'The browser for the window: a command or path, `default` for a tab in your usual one, or empty to search',
    plainText.max(4096),
    '',
  ),
  'desktop.keepAwake': setting('Keep the machine from sleeping while an agent is in mid-turn', z.boolean(), true),
};
