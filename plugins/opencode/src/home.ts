import path from 'node:path';
import { xdgFolder, type InstalledCli } from '@belay/sdk';

/** Where opencode keeps an account's logins and its database. */
export const dataOf = ({ env }: Pick<InstalledCli, 'env'>): string => path.join(xdgFolder(env, 'DATA'), 'opencode');

/** Where it keeps the user's configuration, which every account shares. */
export const configOf = ({ env }: Pick<InstalledCli, 'env'>): string => path.join(xdgFolder(env, 'CONFIG'), 'opencode');
