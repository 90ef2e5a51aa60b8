import fs from 'node:fs/promises';
import path from 'node:path';
import type { Environment, Services } from '@belay/sdk';

/** For running one of opencode's commands beside its sessions. */

export async function withScratch<Result>(
  { dataDir }: Services,
  work: (scratch: string) => Promise<Result>,
): Promise<Result> {
  const scratch = await fs.mkdtemp(path.join(dataDir, 'scratch-'));
  return work(scratch).finally(() => fs.rm(scratch, { recursive: true, force: true }));
}

/**
 * A command exits holding a lock in its state folder, for which the next opencode there would wait a minute. An import
 * is filed under the folder that it runs in, but needs none of the configuration that an agent may have written there.
 */
export const keptApart = (env: Environment, scratch: string): Environment => ({
  ...env,
  XDG_STATE_HOME: scratch,
  OPENCODE_DISABLE_PROJECT_CONFIG: '1',
});
