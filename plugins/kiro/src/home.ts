import path from 'node:path';
import type { InstalledCli } from '@belay/sdk';

/** Where Kiro keeps agents, hooks, settings and conversations. */
export const homeOf = ({ env }: Pick<InstalledCli, 'env'>): string =>
  env.KIRO_HOME || path.join(env.HOME ?? '', '.kiro');
