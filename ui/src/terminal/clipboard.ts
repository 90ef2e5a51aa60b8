import type { Terminal } from '@xterm/xterm';
import { copyText, readClipboard, readClipboardImages, reportFailure } from '../kit';
import { textToCopy, textToPaste } from './clipboard-text';

const OSC_CLIPBOARD = 52;

type FileTaker = (session: string, files: Blob[]) => void;

let takeFiles: FileTaker | undefined;

/** Names the feature that deals with a paste of images or other files. */
export const onFilesPasted = (taker: FileTaker) => void (takeFiles = taker);

async function paste(xterm: Terminal, session: string, text: string): Promise<void> {
  // Ctrl+Shift+V asks the browser for plain text, so its event leaves an image out.
  if (!text) return takeFiles?.(session, await readClipboardImages());
  const clean = textToPaste(text);
  if (clean) xterm.paste(clean);
}

export const pasteFromClipboard = async (xterm: Terminal, session: string) =>
  paste(xterm, session, await readClipboard());

/** Takes over pasting, and lets programs write to the clipboard while `mayCopy`. They can never read it. */
export function connectClipboard(xterm: Terminal, session: string, mayCopy: () => boolean): void {
  const pasteClean = (event: ClipboardEvent) => {
    event.preventDefault();
    event.stopPropagation();
    const { files = [], types = [] } = event.clipboardData ?? {};
    const text = event.clipboardData?.getData('text/plain') ?? '';
    // A file manager adds the file's name as text, and an office program adds a picture of its rich text.
    const isRichText = text !== '' && types.includes('text/html');
    if (files.length > 0 && !isRichText) takeFiles?.(session, [...files]);
    else paste(xterm, session, text).catch(reportFailure);
  };
  xterm.element?.addEventListener('paste', pasteClean, { capture: true });

  xterm.parser.registerOscHandler(OSC_CLIPBOARD, (sequence) => {
    // Every window that shows the session gets the sequence, and browsers let only the focused one copy.
    const text = mayCopy() && document.hasFocus() && textToCopy(sequence);
    if (text) copyText(text).catch(reportFailure);
    return true;
  });
}
