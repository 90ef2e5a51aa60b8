import path from 'node:path';
import type { Files, InstalledCli } from '@belay/sdk';

type Account = Pick<InstalledCli, 'env'>;

/** omp's own profile, which a user may have chosen outside Belay. */
function profilePath({ env }: Account): string {
  const name = (env.OMP_PROFILE ?? env.PI_PROFILE)?.trim();
  return name && name !== 'default' ? path.join('profiles', name) : '';
}

const isMoved = (account: Account) => !profilePath(account) && Boolean(account.env.PI_CODING_AGENT_DIR);

/** Where 18.2.3 keeps an account's settings and prompts. */
export function homeOf(account: Account): string {
  const { HOME = '', PI_CONFIG_DIR, PI_CODING_AGENT_DIR = '' } = account.env;
  return isMoved(account)
    ? PI_CODING_AGENT_DIR
    : path.join(HOME, PI_CONFIG_DIR || '.omp', profilePath(account), 'agent');
}

/** Where it keeps logins and `sessions`: in the same folder, unless the user has made one under `XDG_DATA_HOME`. */
export async function dataOf(files: Files, account: Account): Promise<string> {
  const { XDG_DATA_HOME } = account.env;
  const folder = XDG_DATA_HOME && !isMoved(account) && path.join(XDG_DATA_HOME, 'omp', profilePath(account));
  return folder && (await files.exists(folder)) ? folder : homeOf(account);
}
