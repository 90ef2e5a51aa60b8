/**
 * A command's own keys: a letter or a key's name, with a chord that agents do not use.
 * `app` is Ctrl+Alt, or ⌃⌘ on a Mac, and `appShift` adds Shift.
 * `edit` is what desktop terminals use: Ctrl+Shift, or ⌘ on a Mac.
 * `primary`, Ctrl or ⌘, is for the palette alone.
 */
export interface Shortcut {
  chord: 'app' | 'appShift' | 'edit' | 'primary';
  letter: string;
  /** The browser carries it out, so it is only shown. */
  native?: boolean;
}

/** Keys as they are stored and compared, such as `Ctrl+Alt+N`. The modifiers stand in the order of `MODIFIERS`. */
export type Keys = string;

const MODIFIERS = { ctrlKey: 'Ctrl+', altKey: 'Alt+', shiftKey: 'Shift+', metaKey: 'Meta+' } as const;
type Modifier = keyof typeof MODIFIERS;

const CHORDS = {
  mac: { app: 'Ctrl+Meta+', appShift: 'Ctrl+Shift+Meta+', edit: 'Meta+', primary: 'Meta+' },
  other: { app: 'Ctrl+Alt+', appShift: 'Ctrl+Alt+Shift+', edit: 'Ctrl+Shift+', primary: 'Ctrl+' },
};

const MAC_SIGNS = { 'Ctrl+': '⌃', 'Alt+': '⌥', 'Shift+': '⇧', 'Meta+': '⌘' };
const ARROWS = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' };

/** macOS locks the screen, fills it and looks up a word with these. */
const OF_MACOS = /^Ctrl\+Meta\+[QFD]$/;
/** GNOME changes the workspace with these, and with Shift takes the window along. */
const OF_GNOME = /^Ctrl\+Alt\+(Shift\+)?Arrow/;

/** Where macOS has the keys, ⌥ joins them, so that a command has the same letter on every system. */
export function keysOf({ chord, letter }: Shortcut, mac: boolean): Keys {
  const keys = CHORDS[mac ? 'mac' : 'other'][chord] + letter;
  return OF_MACOS.test(keys) ? `Ctrl+Alt+Meta+${letter}` : keys;
}

type KeyPress = Pick<KeyboardEvent, Modifier | 'key' | 'code' | 'getModifierState'>;

/** Nothing for a modifier by itself, or for AltGr, which types characters and which Windows reports as Ctrl+Alt. */
export function keysPressed(press: KeyPress): Keys | undefined {
  const { key, code } = press;
  if (press.getModifierState('AltGraph') || /^(Control|Alt|Shift|Meta)$/.test(key)) return undefined;
  const held = Object.entries(MODIFIERS).flatMap(([modifier, name]) => (press[modifier as Modifier] ? name : []));
  // A layout without Latin letters goes by the key's place.
  return held.join('') + (/^[!-~]$/.test(key) ? key.toUpperCase() : code.replace(/^(Key|Digit)/, ''));
}

export function formatKeys(keys: Keys, mac: boolean): string {
  return Object.entries({ ...ARROWS, ...(mac && MAC_SIGNS) }).reduce(
    (text, [name, sign]) => text.replace(name, sign),
    keys,
  );
}

/** What a terminal sends for Ctrl with a letter. Nothing for any other keys. */
export function controlCharacterOf(keys: Keys): string | undefined {
  return /^Ctrl\+[A-Z]$/.test(keys) ? String.fromCharCode(keys.charCodeAt(keys.length - 1) & 0x1f) : undefined;
}

const OF_THE_BROWSER = /^((Ctrl|Meta)\+(Shift\+)?([NTWQRL]|Tab)|Shift\+Meta\+[NTW]|Ctrl\+Shift\+[IJ]|F(5|11|12))$/;
const TWO_MODIFIERS_OR_META = /(Ctrl\+(Alt|Shift)|Meta)\+/;

/** Who else needs these keys. A terminal has no way to send Meta, and agents use no chord of Ctrl with Alt or Shift. */
export function otherClaimOn(keys: Keys): 'desktop' | 'browser' | 'agent' | undefined {
  if (OF_MACOS.test(keys) || OF_GNOME.test(keys)) return 'desktop';
  if (OF_THE_BROWSER.test(keys)) return 'browser';
  return TWO_MODIFIERS_OR_META.test(keys) || /^F\d+$/.test(keys) ? undefined : 'agent';
}
