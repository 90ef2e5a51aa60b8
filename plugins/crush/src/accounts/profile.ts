import path from 'node:path';
import { parseJson, type ProfileRung, type Services } from '@belay/sdk';
import { homeOf } from '../home';

const SAVED = 'crush.json';

/**
 * `CRUSH_GLOBAL_DATA` moves the layer that Crush saves keys and choices in, and the user's own configuration still
 * loads (0.46.1). There is nothing to hand over, since a conversation lies in its card's data folder.
 */
export function profile(services: Services): ProfileRung {
  const { files, z } = services;
  const setting = z.unknown().optional();
  // All that is not a key, or a model that goes with one.
  const settingsSchema = z.object({
    options: setting,
    permissions: setting,
    tools: setting,
    mcp: setting,
    lsp: setting,
  });
  return {
    async layout({ folder, env }) {
      const own = path.join(homeOf({ env }), SAVED);
      const settings = parseJson(await files.readText(own), settingsSchema) ?? {};
      return { env: { CRUSH_GLOBAL_DATA: folder }, files: { [SAVED]: JSON.stringify(settings) }, loginFiles: [SAVED] };
    },

    /** `crush login` knows two providers, and the rest take their key in the TUI. */
    login: () => ({
      args: ['--data-dir', path.join(services.dataDir, 'login')],
      hint: 'Choose a provider and a model (Ctrl+L), give its key, then leave with Ctrl+C.',
    }),
  };
}
