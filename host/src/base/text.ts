import type { z } from 'zod';

/** Makes text from a program safe for one line of a card or a terminal. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\s]+/gu, ' ').trim();
}

/** For comparing text that a CLI may have wrapped, indented or trimmed. */
export function withoutSpace(text: string): string {
  return text.replace(/\s/g, '');
}

/** What is wrong with a value, field by field. */
export function describeIssues(error: z.ZodError): string {
  return error.issues
    .slice(0, 5)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
    .join('; ');
}

/** Quotes one word for sh, bash, zsh and fish. */
export function shellWord(word: string): string {
  return `'${word.replaceAll("'", `'"'"'`)}'`;
}

/** A run of backticks that the text does not hold. */
export function fenceFor(text: string, shortest: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length + 1), shortest));
}

/** Text with plain newlines, and no other control character than those and tabs. */
export function withoutControls(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\n\t]/gu, '');
}

/** What a terminal puts around a paste, for a program that asks for bracketed ones. */
export const PASTE_START = '\x1b[200~';
export const PASTE_END = '\x1b[201~';
