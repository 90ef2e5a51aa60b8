import type { Terminal } from '@xterm/xterm';
import { copyText, reportFailure } from '../kit';
import { textToCopy, textToPaste } from './clipboard-text';

const OSC_CLIPBOARD = 52;

export function paste(xterm: Terminal, text: string): void {
  const clean = textToPaste(text);
  if (clean) xterm.paste(clean);
}

/** Takes over pasting, and lets programs write to the clipboard while `mayCopy`. They can never read it. */
export function connectClipboard(xterm: Terminal, mayCopy: () => boolean): void {
  const pasteClean = (event: ClipboardEvent) => {
    event.preventDefault();
    event.stopPropagation();
    paste(xterm, event.clipboardData?.getData('text/plain') ?? '');
  };
  xterm.element?.addEventListener('paste', pasteClean, { capture: true });

  xterm.parser.registerOscHandler(OSC_CLIPBOARD, (sequence) => {
    // Every window that shows the session gets the sequence, and browsers let only the focused one copy.
    const text = mayCopy() && document.hasFocus() && textToCopy(sequence);
    if (text) copyText(text).catch(reportFailure);
    return true;
  });
}
