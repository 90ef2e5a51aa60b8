import { createHash } from 'node:crypto';
import path from 'node:path';
import { hasFlag, type Services, type TrustRung } from '@belay/sdk';
import { load } from 'js-yaml';
import { homeOf } from './home';
import type { Memory } from './memory';

const TRUST_FLAG = '--trust-workspace';

/** V3 looks up one exact folder, so a worktree is not covered. V2 never asks. */
export function trust({ files, z }: Services): TrustRung {
  // A `workspaceTrustCase` voids the grant.
  const grantSchema = z.object({ workspaceTrusted: z.literal(true), workspaceTrustCase: z.undefined().optional() });
  return {
    async isTrusted(folder, cli) {
      const hash = createHash('sha256').update(folder).digest('hex').slice(0, 16);
      const file = path.join(homeOf(cli), 'workspace-roots', hash, 'permissions');
      // YAML reads JSON too.
      const text = (await files.readText(`${file}.yaml`)) ?? (await files.readText(`${file}.json`));
      return grantSchema.safeParse(load(text ?? '')).success;
    },

    carry(launch, { memory }) {
      const { engine }: Memory = memory;
      // Kiro aborts on a flag that is given twice.
      if (engine !== 'v3' || hasFlag(launch.args, [TRUST_FLAG])) return launch;
      return { ...launch, args: launch.args.toSpliced(1, 0, TRUST_FLAG) };
    },
  };
}
