import type { Typing } from '@belay/sdk';
import { withoutControls } from '../base';

/** Agents' CLIs take a prompt that starts with one of these for a shell command or a command of their own. */
const COMMAND_START = /^[!/#&$]/;
/** A last word like this opens a completion list, which would take the Enter. */
const COMPLETION_END = /(^|\s)[@$/]\S*$/;

/** The text as it is safe to type: it can only ever be a prompt. */
export function asPlainPrompt(text: string): string {
  const clean = withoutControls(text).trim();
  // Invisible characters in front are no protection, since a CLI may strip them before it looks.
  const prefix = COMMAND_START.test(clean.replace(/^[\p{Cf}\s]+/u, '')) ? 'Prompt: ' : '';
  return prefix + clean + (COMPLETION_END.test(clean) ? ' ' : '');
}

export function fitsPromptBox(text: string, { maxLines = Infinity, maxLength = Infinity }: Typing): boolean {
  return text.length <= maxLength && text.split('\n').length <= maxLines;
}
