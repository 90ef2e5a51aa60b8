import type { Keystroke, Part, Screen } from '@belay/sdk';
import { permissionDialog } from '../dialogs';

const ESCAPE = '\x1b';
/** The shortcuts of 0.46.1. Its selected button differs only in colour. */
const SHORTCUTS = new Map([
  ['Allow', 'a'],
  ['Allow for Session', 's'],
  ['Deny', 'd'],
  ['Yep!', 'y'],
  ['Nope', 'n'],
]);

/** The first Esc discards Crush's own queue, if it has one, and the next only arms the last. */
function interrupt(screen: Screen): Keystroke | undefined {
  // A denial ends the turn.
  if (permissionDialog(screen)) return { keys: 'd' };
  const hint = [...screen.text.matchAll(/^ esc (cancel|press again|clear queue)/gm)].at(-1)?.[1];
  return hint === undefined ? undefined : { keys: ESCAPE, from: hint === 'press again' ? undefined : hint };
}

export const control: Part<'control'> = {
  notes: { control: 'Interrupts and answers, by keys. Its commands are a menu, so it takes no slash commands.' },
  rungs: () => ({
    control: {
      interrupt,
      choose(_, { choice }) {
        const keys = SHORTCUTS.get(choice);
        return keys === undefined ? undefined : { keys };
      },
    },
  }),
};
