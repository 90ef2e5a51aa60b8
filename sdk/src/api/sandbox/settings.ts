import { z } from 'zod';
import { folderPath } from '../operation';
import { setting } from '../setting';

const perProject = { perProject: true };
const paths = z.array(folderPath).max(100);

export const sandboxSettings = {
  'providers.*.sandbox': setting(
    "Where this provider's sessions are confined",
    z.enum(['off', 'worktrees', 'everywhere']),
    'off',
    perProject,
  ),
  'sandbox.variables': setting(
    'Further variables that a confined session gets; a trailing * matches a prefix',
    z.array(z.string().regex(/^[A-Za-z_]\w*\*?$/, 'must be a variable name, or the start of one and *')).max(200),
    [],
    perProject,
  ),
  'sandbox.sshAgent': setting(
    "Let a confined session sign in wherever your ssh agent's keys do, and read known_hosts",
    z.boolean(),
    false,
    perProject,
  ),
  'sandbox.githubToken': setting(
    'Give a confined session your GitHub token, with all that it can do in every repository',
    z.boolean(),
    false,
    perProject,
  ),
  'sandbox.readPaths': setting(
    'Further paths that a confined session can read, and so send out',
    paths,
    [],
    perProject,
  ),
  'sandbox.writePaths': setting(
    'Further paths that a confined session can change; what it leaves there may run outside',
    paths,
    [],
    perProject,
  ),
};
