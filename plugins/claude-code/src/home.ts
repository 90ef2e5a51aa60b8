import path from 'node:path';
import type { InstalledCli } from '@belay/sdk';

type Account = Pick<InstalledCli, 'env'>;

/** Where Claude Code keeps an account's settings, login and conversations. */
export const homeOf = ({ env }: Account): string => env.CLAUDE_CONFIG_DIR || path.join(env.HOME ?? '', '.claude');

/** Its trust, MCP servers and bookkeeping. Without the variable, this file lies beside that folder. */
export const stateFileOf = ({ env }: Account): string =>
  path.join(env.CLAUDE_CONFIG_DIR || (env.HOME ?? ''), '.claude.json');
