import { z } from 'zod';
import { plainText } from '../operation';
import { setting } from '../setting';

export const notificationSettings = {
  'notifications.desktop': setting('Show notifications on the desktop', z.boolean(), true),
  'notifications.sound': setting('Play a sound with each notification', z.boolean(), false),
  'notifications.command': setting(
    'A shell command that gets each notification as JSON on its standard input',
    plainText.max(4096),
    '',
    { perProject: true },
  ),
};
