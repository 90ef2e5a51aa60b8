import { createHash } from 'node:crypto';
import { messageOf, type LaunchRequest, type Services } from '@belay/sdk';
import { askAppServer } from './app-server';
import { configFlags } from './config-flags';
import { HOOK_EVENTS, type HookEvent } from './payloads';

/**
 * Codex runs a hook only once its hash is trusted. Hooks and trust both go on the command line, so that nothing is
 * saved, the user's and the repository's hooks stay as they are, and a Codex run as a tool inherits neither.
 */

interface Trust {
  key: string;
  currentHash: string;
}

/** The keys are in the order in which Codex hashes them. 0.177.3 cuts a longer timeout of `Interrupt` to 3 s. */
const handlerOf = (event: HookEvent) => ({
  async: false,
  command: `"$BELAY_HOOK" ${event}`,
  timeout: 3,
  type: 'command',
});

const DEFINITIONS = configFlags(
  Object.fromEntries(HOOK_EVENTS.map((event) => [`hooks.${event}`, [{ hooks: [handlerOf(event)] }]])),
);

/** How 0.177.3 names and hashes a hook. */
function expectedTrust(event: HookEvent): Trust {
  const name = event.replace(/\B[A-Z]/g, '_$&').toLowerCase();
  const hash = createHash('sha256').update(JSON.stringify({ event_name: name, hooks: [handlerOf(event)] }));
  return { key: `/<session-flags>/config.toml:${name}:0:0`, currentHash: `sha256:${hash.digest('hex')}` };
}

function flagsFor(trusts: readonly Trust[]): string[] {
  const state = Object.fromEntries(trusts.map(({ key, currentHash }) => [key, { trusted_hash: currentHash }]));
  return [...DEFINITIONS, ...configFlags({ 'hooks.state': state })];
}

/** The name and hash that this copy of Codex gives to each of Belay's hooks, and to no other. */
async function listedTrusts(services: Services, request: LaunchRequest): Promise<Trust[]> {
  const { z } = services;
  const hook = z.object({ key: z.string(), currentHash: z.string(), source: z.string() });
  const listing = z.object({ data: z.array(z.object({ hooks: z.array(hook) })) });
  // This Codex runs outside the sandbox, so it is kept from what a confined agent may have written.
  const call = { method: 'hooks/list', params: { cwds: [request.confined ? '/' : request.cwd] }, args: DEFINITIONS };
  const { data } = listing.parse(await askAppServer(services, request, call));
  return data.flatMap(({ hooks }) => hooks).filter(({ source }) => source === 'sessionFlags');
}

const SWITCHED_OFF =
  'Codex has hooks switched off, so this card shows no tools and cannot resume. Check `features.hooks` in its config.toml.';

/** The flags that install Belay's hooks. Each version of Codex is asked once whether it hashes them as expected. */
export function hookFlags(services: Services) {
  const confirmed = new Map<string, Trust[]>();

  return async (request: LaunchRequest): Promise<{ args: string[]; notices: string[] }> => {
    const cli = `${request.binary} ${request.version}`;
    const expected = flagsFor(HOOK_EVENTS.map(expectedTrust));
    try {
      const trusts = confirmed.get(cli) ?? (await listedTrusts(services, request));
      if (trusts.length === 0) return { args: expected, notices: [SWITCHED_OFF] };
      confirmed.set(cli, trusts);
      return { args: flagsFor(trusts), notices: [] };
    } catch (error) {
      // Should the expected hashes be wrong, Codex itself asks the user to review the hooks.
      services.log.warn(`The trust of Belay's hooks could not be confirmed: ${messageOf(error)}`);
      return { args: expected, notices: [] };
    }
  };
}
