import { BelayError, type Lacks, type LaunchRequest, type SpawnOption } from '@belay/sdk';
import type { LoadedPlugin } from '../kernel';
import { acceptedOptions } from '../providers';

/** Extra arguments need no support from a plugin, so they are not here. */
const OPTION_NAMES: Record<Exclude<SpawnOption, 'args'>, string> = {
  model: 'model',
  effort: 'effort',
  mode: 'mode',
  skipPermissions: 'skip-permissions',
  prompt: 'prompt',
  resume: 'resume',
  fork: 'fork',
};

export type Wishes = Pick<LaunchRequest, SpawnOption | 'anew'>;

const WAYS_OUT: Partial<Record<SpawnOption, string>> = {
  resume: '`belay resume --fresh` starts a new conversation in the card.',
  fork: '`belay open` starts a new conversation.',
};

/** Refuses, by name, whatever the provider cannot do. Nothing is dropped in silence. */
export function checkOptions(provider: LoadedPlugin, lacks: Lacks, wishes: Wishes): void {
  const { plugin, rungs } = provider;
  const accepted = acceptedOptions(provider, lacks);
  for (const [option, name] of Object.entries(OPTION_NAMES) as [keyof typeof OPTION_NAMES, string][]) {
    if (!wishes[option] || accepted.includes(option)) continue;
    const reason = lacks[option] ?? plugin.notes?.[option];
    const wayOut = WAYS_OUT[option] ?? 'Leave it out, or choose another provider.';
    throw new BelayError(
      'unsupported',
      [`${plugin.name} does not accept ${name}.`, reason, wayOut].filter(Boolean).join(' '),
    );
  }
  const modes = rungs.spawn.choices?.mode;
  if (wishes.mode && modes && !modes.includes(wishes.mode)) {
    throw new BelayError(
      'unsupported',
      `${plugin.name} has no mode "${wishes.mode}". Choose one of: ${modes.join(', ')}.`,
    );
  }
}
