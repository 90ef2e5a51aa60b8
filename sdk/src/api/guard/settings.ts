import { z } from 'zod';
import { setting } from '../setting';

const commandName = z.string().regex(/^\/[^\s/]+$/, 'must be a slash and a name, such as /compact');

export const guardSettings = {
  'guard.allowedCommands': setting(
    'The slash commands that the key guard lets through',
    z.array(commandName).max(500),
    ['/compact', '/context', '/cost', '/diff', '/help', '/model', '/models', '/review', '/status', '/usage'],
    { perProject: true },
  ),
};
