/** The text that an OSC 52 sequence copies. A request to read the clipboard, or anything malformed, gives none. */
export function textToCopy(sequence: string): string | undefined {
  const encoded = sequence.split(';')[1];
  if (!encoded) return undefined;
  try {
    return new TextDecoder().decode(Uint8Array.from(atob(encoded), (character) => character.charCodeAt(0)));
  } catch {
    return undefined;
  }
}

/** Drops control characters, with which pasted text could end its own paste and go on as keys. */
export function textToPaste(text: string): string {
  return text.replace(/(?![\t\n\r])\p{Cc}/gu, '');
}
