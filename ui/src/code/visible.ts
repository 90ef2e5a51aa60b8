/** Control characters but the tab, and those that reorder the text around them. */
const UNSEEN = /[^\P{Cc}\t]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Spells out the characters that would make a name or a line look like something that it is not. */
export function visible(text: string): string {
  return text.replace(UNSEEN, (character) => {
    const code = character.charCodeAt(0);
    // As git writes them. Many fonts lack the control pictures.
    if (code < 0x20) return `‹^${String.fromCharCode(code + 0x40)}›`;
    return `‹U+${code.toString(16).toUpperCase().padStart(4, '0')}›`;
  });
}
