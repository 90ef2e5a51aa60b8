import { parseJson, type Services, type TrustRung } from '@belay/sdk';
import { stateFileOf } from './home';

/** In 2.1.358 a worktree inherits its main checkout's answer wherever it lies, so there is nothing to carry. */
export function trust({ files, z }: Services): TrustRung {
  const stateSchema = z.object({
    projects: z.record(z.string(), z.object({ hasTrustDialogAccepted: z.unknown().optional() })),
  });
  return {
    async isTrusted(folder, { env }) {
      const state = await files.readText(stateFileOf({ env }));
      // A repository is not covered by a trusted folder above it.
      return parseJson(state, stateSchema)?.projects[folder]?.hasTrustDialogAccepted === true;
    },
  };
}
