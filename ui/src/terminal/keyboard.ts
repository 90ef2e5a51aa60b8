import type { Terminal } from '@xterm/xterm';
import { isComposing, isMac } from '../kit';
import { bytesForKey } from './key-bytes';

export function connectKeyboard(xterm: Terminal): void {
  // xterm sends composed text on a timer. A key that comes within that moment must queue behind it.
  let composedTextPending = false;
  xterm.textarea?.addEventListener('compositionend', () => {
    composedTextPending = true;
    setTimeout(() => (composedTextPending = false));
  });

  xterm.attachCustomKeyEventHandler((event) => {
    // Some input methods confirm a candidate with an ordinary Enter, which xterm would pass on.
    if (isComposing(event)) return event.key !== 'Enter';
    const bytes = bytesForKey(event, isMac);
    if (bytes === undefined) return true;
    event.preventDefault();
    if (event.type !== 'keydown') return false;
    if (composedTextPending) setTimeout(() => xterm.input(bytes));
    else xterm.input(bytes);
    return false;
  });
}
