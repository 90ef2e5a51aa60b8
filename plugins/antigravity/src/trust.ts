import path from 'node:path';
import { parseJson, type Services, type TrustRung } from '@belay/sdk';
import { storeOf, type Place } from './home';
import { SETTINGS_FILE } from './spawn';

const NO_ROUTE =
  "Without a --settings of Belay's own, agy cannot be told of your trust in the main checkout, so it may ask.";

/** agy matches folders exactly, so a worktree is not covered. Trust given in `--settings` lasts for one run (1.5.10). */
export function trust({ files, z }: Services): TrustRung {
  const settingsSchema = z.object({ trustedWorkspaces: z.array(z.string()) });
  const trustedIn = async (place: Place) => {
    const saved = await files.readText(path.join(storeOf(place), 'settings.json'));
    return parseJson(saved, settingsSchema)?.trustedWorkspaces ?? [];
  };

  return {
    isTrusted: async (folder, cli) => (await trustedIn(cli)).includes(folder),

    async carry(launch, request) {
      const own = launch.files?.[SETTINGS_FILE];
      if (own === undefined) return { ...launch, notices: [...(launch.notices ?? []), NO_ROUTE] };
      // With the saved ones, in case this list replaces them.
      const settings = {
        ...(JSON.parse(own) as object),
        trustedWorkspaces: [...(await trustedIn(request)), request.cwd],
      };
      return { ...launch, files: { ...launch.files, [SETTINGS_FILE]: JSON.stringify(settings) } };
    },
  };
}
