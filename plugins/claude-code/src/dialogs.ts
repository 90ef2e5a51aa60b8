import { unwrapped, type Dialog, type WaitingKind } from '@belay/sdk';
import { paragraphs } from './layout';

/** Questions that are known by their words, as of 2.1.358. The match is the message. */
const KNOWN: readonly [WaitingKind, RegExp][] = [
  ['trust', /^Trust this (folder|repository)\?/],
  ['login', /^Detected a custom API key in your environment/],
  ['login', /Select login method/],
  ['permission', /^WARNING: Claude Code running in Bypass Permissions mode/],
  ['permission', /^New MCP server found in this project: \S+/],
  ['permission', /^Exit plan mode\?/],
  ['question', /^Settings (Error|Warning)/],
  ['question', /(?<=^Let's get started\. )Choose the text style that looks best with your terminal/],
  ['question', /^Security notes/],
];

/** The keys that each kind of panel names in its last lines. */
const HINTS = {
  confirmation: /enter to confirm/i,
  permission: /tab to amend/i,
  planFeedback: /shift\+tab to approve/i,
  blockedByDraft: /clear your message to answer/i,
};

const POINTER = /^ +❯ /;
const NUMBERED = /^ +(?:❯ )?\d+\. +(?<label>.*)/;
const indentOf = (row: string) => row.search(/[^ ❯✔]/);

/** The options of the last list. A row under a numbered one is its description, or the rest of a wrapped label. */
function choicesIn(rows: readonly string[], { described = false } = {}): string[] | undefined {
  const list = paragraphs(rows).findLast((each) => each.some((row) => POINTER.test(row) || /^ +1\. Yes/.test(row)));
  if (!list) return undefined;
  const first = list.findLastIndex((row) => /^ +(❯ )?1\. /.test(row));
  if (first < 0) return list.map((row) => row.slice(indentOf(row)));
  const choices: string[] = [];
  for (const row of list.slice(first)) {
    const label = NUMBERED.exec(row)?.groups?.label;
    if (label !== undefined) choices.push(label);
    else if (!described && !HINTS.planFeedback.test(row)) choices.push(`${choices.pop()} ${row.trim()}`);
  }
  return choices;
}

/** The words that lead into a numbered list. */
function questionIn(rows: readonly string[]): string {
  const first = rows.findLastIndex((row) => /^ +(❯ )?1\. /.test(row));
  return unwrapped(paragraphs(rows.slice(0, Math.max(0, first))).at(-1) ?? []);
}

const hintOf = (rows: readonly string[]) => unwrapped(paragraphs(rows).at(-1) ?? []);

/** A dialog that the agent raised stays over the prompt box, inert, while that holds a draft. */
export const isBlockedByDraft = (rows: readonly string[]): boolean => HINTS.blockedByDraft.test(hintOf(rows));

/** The dialog in a panel. A menu that the user opened, such as `/model`, is none: nobody has to be called to it. */
export function readDialog(rows: readonly string[]): Dialog | undefined {
  const text = unwrapped(rows);
  for (const [kind, pattern] of KNOWN) {
    const message = pattern.exec(text)?.[0];
    if (message) return { kind, message, choices: choicesIn(rows) };
  }

  const [hint, message, choices] = [hintOf(rows), questionIn(rows), choicesIn(rows)];
  if (!choices) return undefined;
  if (text.startsWith('Ask ·') || choices.some((choice) => choice.startsWith('Type something')))
    return { kind: 'question', message, choices: choicesIn(rows, { described: true }) };
  if (
    HINTS.permission.test(hint) ||
    (/(Do you want|Would you like) to /.test(message) && /^Yes/.test(choices[0] ?? ''))
  )
    return { kind: 'permission', message, choices };
  if (HINTS.confirmation.test(hint)) return { kind: 'question', message: rows.find(Boolean)?.trim(), choices };
  return undefined;
}
