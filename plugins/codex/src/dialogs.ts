import { unwrapped, type Dialog, type WaitingKind } from '@belay/sdk';

/**
 * The dialogs of 0.177.3, by their words. The match is the message. A menu that the user opened, such as `/model`, is
 * not among them: nobody has to be called to it.
 */
const KNOWN: readonly [WaitingKind, RegExp][] = [
  ['trust', /Trust this folder\?/],
  ['login', /Choose how you want to use Codex/],
  ['permission', /Hooks need review/],
  ['permission', /Would you like to (run|make|grant|send) the(se)? [^?]+\?/],
  ['permission', /Allow the \S+ MCP server to run tool \S+\?/],
  ['question', /(?<=Question \d+\/\d+ (\(\d+ unanswered\) )?)[^(].*/],
  ['question', /Implement this plan\?/],
  ['question', /Update available · \S+ → \S+/],
  ['question', /Working directory · (fork|resume)/],
];
const LOCKED = /^ +🔒.*(?<message>This conversation is open in another app)/u;

const OPTION = /^ *(?:[›>] )?(?<number>\d+)\. (?<label>.*)/;
const POINTED_OPTION = /^ *[›>] \d+\. /;
/** An entry of the conversation starts with a mark in the first column, or with a tool's arrow. */
const ENTRY = /^\S|^ +▸ /;
/** The keys that a dialog names under its options. */
const HINT = /\benter(\/esc)? (to )?(confirm|continue|submit|select)/;

/** A description is set off from its label by two blanks, and a shortcut follows it in brackets. */
const labelOf = (row: string) => OPTION.exec(row)?.groups?.label?.replace(/ {2}.*| \((\w|esc)\)$/, '') ?? [];

/** The dialog at the end of a screen that has no composer. */
export function readDialog(rows: readonly string[]): Dialog | undefined {
  const locked = rows.map((row) => LOCKED.exec(row)?.groups?.message).find(Boolean);
  if (locked) return { kind: 'question', message: locked };

  const first = rows.findLastIndex((row) => OPTION.exec(row)?.groups?.number === '1');
  const list = rows.slice(first);
  if (first < 0 || !list.some((row) => POINTED_OPTION.test(row)) || !HINT.test(unwrapped(list))) return undefined;
  // A dialog is the last thing on the screen. One that a reply quotes has the composer or a menu under it.
  if (list.some((row) => ENTRY.test(row) && !POINTED_OPTION.test(row))) return undefined;
  const choices = list.flatMap(labelOf);
  const lead = rows.slice(rows.findLastIndex((row, at) => at < first && ENTRY.test(row)) + 1, first);
  if (choices[0] === 'Try new model') return { kind: 'question', message: lead.find(Boolean)?.trim(), choices };

  // The end of a reply can stand over the dialog, so the last words that match are the dialog's own.
  for (let from = lead.length - 1; from >= 0; from--) {
    const text = unwrapped(lead.slice(from));
    for (const [kind, pattern] of KNOWN) {
      const message = pattern.exec(text)?.[0];
      if (message) return { kind, message, choices };
    }
  }
  return undefined;
}
