import type { Environment } from './services';

/** One login of a provider, and with it one store of conversations. */
export interface Account {
  /** The profile's id, or null for the account that the CLI uses by itself. */
  profile: string | null;
  /** The environment under which the CLI finds this account. */
  env: Environment;
  /** The absolute path of the CLI. Its records can outlast it. */
  binary?: string;
  version?: string;
}
