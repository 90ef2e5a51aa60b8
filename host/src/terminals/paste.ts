import { BelayError } from '@belay/sdk';
import { PASTE_END, PASTE_START, withoutControls } from '../base';

/** The bytes that put text at a prompt without submitting it, or ending the paste early. */
export function pasteBytes(text: string, { bracketed }: { bracketed: boolean }): string {
  const clean = withoutControls(text);
  if (bracketed) return PASTE_START + clean + PASTE_END;
  const line = clean.replace(/\n+$/, '');
  if (!line.includes('\n')) return line.replaceAll('\t', ' ');
  throw new BelayError(
    'wrong_state',
    'This program has no bracketed paste, so each line would be submitted. Insert one line, or use `belay keys`.',
  );
}
