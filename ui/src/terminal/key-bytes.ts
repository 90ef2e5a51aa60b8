type KeyPress = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'altKey' | 'shiftKey' | 'metaKey'>;

/** Agents take Alt+Enter for a newline, and xterm would send Shift+Enter as the Enter that submits. */
const EVERYWHERE: Record<string, string> = { 'Shift+Enter': '\x1b\r' };

/** A Mac's keys for editing a line, as the readline keys that every prompt knows. */
const ON_A_MAC: Record<string, string> = {
  'Alt+ArrowLeft': '\x1bb',
  'Alt+ArrowRight': '\x1bf',
  'Alt+Backspace': '\x1b\x7f',
  'Alt+Delete': '\x1bd',
  'Meta+ArrowLeft': '\x01',
  'Meta+ArrowRight': '\x05',
  'Meta+Backspace': '\x15',
  'Meta+Delete': '\x0b',
};

/** What to send for a key that xterm would get wrong, or nothing to leave the key to xterm. */
export function bytesForKey({ key, ctrlKey, altKey, shiftKey, metaKey }: KeyPress, mac: boolean): string | undefined {
  const name = [ctrlKey && 'Ctrl', altKey && 'Alt', shiftKey && 'Shift', metaKey && 'Meta', key]
    .filter(Boolean)
    .join('+');
  return EVERYWHERE[name] ?? (mac ? ON_A_MAC[name] : undefined);
}
