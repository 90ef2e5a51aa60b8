import path from 'node:path';
import type { Services, TrustRung } from '@belay/sdk';
import { parse } from 'smol-toml';

/** In 0.177.3 the answer for a main checkout covers its linked worktrees, so there is nothing to carry. */
export function trust({ files, z }: Services): TrustRung {
  const configSchema = z.object({
    projects: z.record(z.string(), z.object({ trust_level: z.string().optional() })).optional(),
  });
  return {
    async isTrusted(folder, { env }) {
      const config = await files.readText(
        path.join(env.CODEX_HOME || path.join(env.HOME ?? '', '.codex'), 'config.toml'),
      );
      // A repository is not covered by a trusted folder above it.
      return configSchema.parse(parse(config?.trim() ?? '')).projects?.[folder]?.trust_level === 'trusted';
    },
  };
}
