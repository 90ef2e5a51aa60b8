import type { Keystroke } from '@belay/sdk';
import { pollFor } from '../base';

/** How long a key or a paste may take to show. A person's keys are held meanwhile, so this is also their delay. */
export const ECHO_TIMEOUT_MS = 3000;
/** More than any list holds. */
const MAX_STEPS = 100;

/**
 * Presses what `next` reads off a fresh screen, until a key is the last. No key is repeated blind: a slow CLI would
 * take both, and the second would land somewhere else. Resolves with whether the last key was pressed.
 */
export async function pressThrough(
  next: () => Promise<Keystroke | undefined>,
  press: (keys: string) => Promise<void>,
): Promise<boolean> {
  const passed: string[] = [];
  while (passed.length < MAX_STEPS) {
    const movedOn = async () => {
      const step = await next();
      return passed.length > 0 && step?.from === passed.at(-1) ? undefined : step;
    };
    const step = await pollFor(movedOn, { timeoutMs: ECHO_TIMEOUT_MS });
    // A place that comes up again means that the walk goes round in circles.
    if (!step || passed.some((place) => place === step.from)) return false;
    await press(step.keys);
    if (step.from === undefined) return true;
    passed.push(step.from);
  }
  return false;
}
