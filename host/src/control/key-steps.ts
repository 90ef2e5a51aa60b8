import type { Keystroke } from '@belay/sdk';
import { pollFor } from '../base';
import { ECHO_TIMEOUT_MS } from './keyboard';

/** More than any list that fits a screen. It ends a walk that goes round in circles. */
const MAX_STEPS = 40;

/**
 * Presses what `next` reads off a fresh screen, until a key is the last. No key is repeated blind: a slow CLI would
 * take both, and the second would land somewhere else. Resolves with whether the last key was pressed.
 */
export async function pressThrough(
  next: () => Promise<Keystroke | undefined>,
  press: (keys: string) => Promise<void>,
): Promise<boolean> {
  let before: Keystroke | undefined;
  for (let count = 0; count < MAX_STEPS; count++) {
    const movedOn = async () => {
      const step = await next();
      return before && step?.from === before.from ? undefined : step;
    };
    const step = await pollFor(movedOn, { timeoutMs: ECHO_TIMEOUT_MS });
    if (!step) return false;
    await press(step.keys);
    if (step.from === undefined) return true;
    before = step;
  }
  return false;
}
