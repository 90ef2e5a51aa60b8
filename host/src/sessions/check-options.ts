import { BelayError, type LaunchRequest, type SpawnOption } from '@belay/sdk';
import type { LoadedPlugin } from '../kernel';

/** Extra arguments need no support from a plugin, so they are not here. */
const OPTION_NAMES: Record<Exclude<SpawnOption, 'args'>, string> = {
  model: 'model',
  effort: 'effort',
  mode: 'mode',
  skipPermissions: 'skip-permissions',
  prompt: 'prompt',
  resume: 'resume',
};

export type Wishes = Pick<LaunchRequest, SpawnOption>;

/** Refuses, by name, whatever the provider cannot do. Nothing is dropped in silence. */
export function checkOptions({ plugin, rungs: { spawn } }: LoadedPlugin, wishes: Wishes): void {
  for (const [option, name] of Object.entries(OPTION_NAMES) as [SpawnOption, string][]) {
    if (!wishes[option] || spawn.accepts.includes(option)) continue;
    const wayOut =
      option === 'resume'
        ? 'Start a new conversation in the card with --fresh'
        : 'Leave it out, or choose another provider';
    throw new BelayError('unsupported', `${plugin.name} does not accept ${name}. ${wayOut}.`);
  }
  const modes = spawn.choices?.mode;
  if (wishes.mode && modes && !modes.includes(wishes.mode)) {
    throw new BelayError(
      'unsupported',
      `${plugin.name} has no mode "${wishes.mode}". Choose one of: ${modes.join(', ')}.`,
    );
  }
}
