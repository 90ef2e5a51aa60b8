import path from 'node:path';
import type { InstalledCli } from '@belay/sdk';

/** Where Codex keeps an account's configuration, login and conversations. */
export const homeOf = ({ env }: Pick<InstalledCli, 'env'>): string =>
  env.CODEX_HOME || path.join(env.HOME ?? '', '.codex');
