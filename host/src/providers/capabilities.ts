import { SPAWN_OPTIONS, versionAtLeast, type Lacks, type Provider, type SpawnOption } from '@belay/sdk';
import { RUNG_NAMES, type LoadedPlugin } from '../kernel';

/** What a provider can do, derived from what its plugin implements and narrowed by its CLI's version. */

const NO_REASON = 'Its plugin does not offer it.';
const TYPED_PROMPT = 'Typed once the CLI is ready.';

export function acceptedOptions({ rungs }: LoadedPlugin, lacks: Lacks): SpawnOption[] {
  const canType = rungs.readiness?.read !== undefined;
  return SPAWN_OPTIONS.filter(
    (option) => (rungs.spawn.accepts.includes(option) && !lacks[option]) || (option === 'prompt' && canType),
  );
}

export function capabilitiesOf(loaded: LoadedPlugin, lacks: Lacks): Provider['capabilities'] {
  const { plugin, rungs } = loaded;
  const accepted = acceptedOptions(loaded, lacks);
  const isTyped = accepted.includes('prompt') && !rungs.spawn.accepts.includes('prompt');
  const cells = [
    ...RUNG_NAMES.map((name) => ({ name, available: rungs[name] !== undefined, note: plugin.notes?.[name] })),
    ...SPAWN_OPTIONS.filter((name) => name !== 'args').map((name) => ({
      name,
      available: accepted.includes(name),
      note: lacks[name] ?? plugin.notes?.[name] ?? (name === 'prompt' && isTyped ? TYPED_PROMPT : undefined),
    })),
  ];
  return cells.map((cell) => ({ ...cell, note: cell.note ?? (cell.available ? null : NO_REASON) }));
}

export function versionProblem({ plugin }: LoadedPlugin, version: string | undefined): string | undefined {
  const minimum = plugin.versions?.minimum;
  if (minimum === undefined || versionAtLeast(version, minimum)) return undefined;
  const wayOut = `Update it, or point providers.${plugin.id}.path at a newer copy.`;
  return `${plugin.name} ${version} is too old; Belay needs ${minimum} or later. ${wayOut}`;
}
