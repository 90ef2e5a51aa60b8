import type { Choosing, Keystroke, Part, Screen } from '@belay/sdk';
import { readiness } from '../readiness';

/** Each option names its key: `[a] Trust this workspace`, `Run (once) (y)`, `Skip (esc or n)`. */
const NAMED_KEY = /^\[([a-z])\] |\((?:esc or )?([a-z]|tab)\)(?: \(enter\))?$/;

function choose(_: Screen, { choice }: Choosing): Keystroke | undefined {
  const [, before, after] = NAMED_KEY.exec(choice) ?? [];
  const key = before ?? after;
  return key === undefined ? undefined : { keys: key === 'tab' ? '\t' : key };
}

function interrupt(screen: Screen): Keystroke | undefined {
  const state = readiness.read?.(screen)?.state;
  if (state === 'waiting') return { keys: '\x1b' };
  // At any other time, Ctrl+C is the first half of quitting.
  return state === 'busy' ? { keys: '\x03' } : undefined;
}

export const control: Part<'control'> = {
  notes: {
    control: 'Interrupts, answers and slash commands, by keys. A change of model would be saved as the default.',
  },
  rungs: () => ({ control: { slashCommands: true, interrupt, choose } }),
};
