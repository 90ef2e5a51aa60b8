import { z } from 'zod';
import { setting } from '../setting';

export const pullSettings = {
  'pulls.account': setting(
    "The logged-in GitHub account that `gh` runs as; empty for `gh`'s active one",
    z.string().regex(/^(\w[\w-]{0,99})?$/, 'must be a GitHub login, or empty'),
    '',
    { perProject: true },
  ),
  'pulls.refreshSeconds': setting(
    'How often pull requests are read again, besides when a turn ends; 0 for never',
    z.int().min(0).max(86_400),
    120,
  ),
  'pulls.timeoutSeconds': setting('How long GitHub may take to answer', z.number().min(1).max(600), 30),
};
