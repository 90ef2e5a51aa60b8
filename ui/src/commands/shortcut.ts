/**
 * A letter with one of two chords, neither of which agents use.
 * `app` is Ctrl+Alt, or ⌃⌘ on a Mac. `edit` is what desktop terminals use: Ctrl+Shift, or ⌘ on a Mac.
 */
export interface Shortcut {
  chord: 'app' | 'edit';
  letter: string;
  /** The browser carries it out, so it is only shown. */
  native?: boolean;
}

const MODIFIERS = ['ctrlKey', 'altKey', 'shiftKey', 'metaKey'] as const;
type Modifier = (typeof MODIFIERS)[number];

const CHORDS: Record<'mac' | 'other', Record<Shortcut['chord'], { held: Modifier[]; label: string }>> = {
  mac: { app: { held: ['ctrlKey', 'metaKey'], label: '⌃⌘' }, edit: { held: ['metaKey'], label: '⌘' } },
  other: {
    app: { held: ['ctrlKey', 'altKey'], label: 'Ctrl+Alt+' },
    edit: { held: ['ctrlKey', 'shiftKey'], label: 'Ctrl+Shift+' },
  },
};

const chordOf = ({ chord }: Shortcut, mac: boolean) => CHORDS[mac ? 'mac' : 'other'][chord];

type KeyPress = Pick<KeyboardEvent, Modifier | 'key' | 'code' | 'getModifierState'>;

/** A layout without Latin letters goes by the key's place. */
function letterOf({ key, code }: KeyPress): string {
  return /^[ -~]$/.test(key) ? key.toUpperCase() : code.replace(/^Key/, '');
}

export function matchesShortcut(press: KeyPress, shortcut: Shortcut, mac: boolean): boolean {
  // Windows reports AltGr, which types characters, as Ctrl+Alt.
  if (press.getModifierState('AltGraph')) return false;
  const { held } = chordOf(shortcut, mac);
  return letterOf(press) === shortcut.letter && MODIFIERS.every((each) => press[each] === held.includes(each));
}

export function formatShortcut(shortcut: Shortcut, mac: boolean): string {
  return chordOf(shortcut, mac).label + shortcut.letter;
}
