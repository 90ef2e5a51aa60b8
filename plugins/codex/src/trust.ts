import path from 'node:path';
import type { InstalledCli, Services, TrustRung } from '@belay/sdk';
import { parse } from 'smol-toml';
import { homeOf } from './home';

/** What the user has answered in one account, by folder. */
export async function trustLevels({ files, z }: Services, cli: Pick<InstalledCli, 'env'>) {
  const configSchema = z.object({
    projects: z.record(z.string(), z.object({ trust_level: z.string().optional() })).optional(),
  });
  const config = await files.readText(path.join(homeOf(cli), 'config.toml'));
  return configSchema.parse(parse(config?.trim() ?? '')).projects ?? {};
}

/** In 0.177.3 the answer for a main checkout covers its linked worktrees, so there is nothing to carry. */
export const trust = (services: Services): TrustRung => ({
  // A repository is not covered by a trusted folder above it.
  isTrusted: async (folder, cli) => (await trustLevels(services, cli))[folder]?.trust_level === 'trusted',
});
