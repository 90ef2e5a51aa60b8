import path from 'node:path';
import { versionAtLeast, type Services, type TrustRung } from '@belay/sdk';
import { projectDataOf } from './home';

/** Before this, `--trust` is for headless runs alone, and an interactive one exits on it. */
const TRUST_FLAG_SINCE = '2026.07.20';

/** A folder, and those above it whose trust covers it: none that is the home or above it, or has under three parts. */
function coveringFolders(folder: string, home: string): string[] {
  const parent = path.dirname(folder);
  const covers = parent.split('/').filter(Boolean).length >= 3 && !`${home}/`.startsWith(`${parent}/`);
  return [folder, ...(covers ? coveringFolders(parent, home) : [])];
}

export const trust = ({ files }: Services): TrustRung => ({
  async isTrusted(folder, { env }) {
    const markers = coveringFolders(folder, env.HOME ?? '').map((cwd) =>
      path.join(projectDataOf({ env, cwd }), '.workspace-trusted'),
    );
    return (await Promise.all(markers.map((marker) => files.exists(marker)))).includes(true);
  },

  carry(launch, { version }) {
    if (versionAtLeast(version, TRUST_FLAG_SINCE)) return { ...launch, args: ['--trust', ...launch.args] };
    const notice = `Cursor can be told of your trust in the main checkout from ${TRUST_FLAG_SINCE} on, so this one may ask.`;
    return { ...launch, notices: [...(launch.notices ?? []), notice] };
  },
});
