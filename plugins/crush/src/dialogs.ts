import type { Dialog, Screen } from '@belay/sdk';

/** The pages that 0.46.1 shows in place of its prompt. */
const START_UP: readonly [RegExp, Dialog][] = [
  [/^ To start, let's choose a provider/m, { kind: 'login', message: 'Choose a provider and a model' }],
  [/^ +Enter your .+ Key\./m, { kind: 'login', message: 'Enter an API key' }],
  [
    /^ +Would you like to initialize/m,
    { kind: 'question', message: 'Would you like to initialize this project?', choices: ['Yep!', 'Nope'] },
  ],
];

const PERMISSION_TITLE = /│ +Permission Required ╱+ +│/;
const PERMISSION_CHOICES = ['Allow', 'Allow for Session', 'Deny'];

export const startUpQuestion = ({ text }: Screen): Dialog | undefined =>
  START_UP.find(([pattern]) => pattern.test(text))?.[1];

/** The conversation shows to the left of a box, and each of these in it takes two cells. */
const WIDE = /[\u2e80-\ud7a3\uff00-\uff60]|(?=\p{Emoji_Presentation})[\u2300-\u2bff]/gu;

function hasCentredTitle(row: string, columns: number): boolean {
  const title = PERMISSION_TITLE.exec(row);
  if (!title) return false;
  const left = title.index + (row.slice(0, title.index).match(WIDE)?.length ?? 0);
  return Math.abs(left - (columns - title[0].length) / 2) <= 2;
}

/** A reply can quote the box, but only the real one takes the cursor away and stands in the middle. */
export function permissionDialog({ rows, columns, cursor }: Screen): Dialog | undefined {
  const top = cursor.visible ? -1 : rows.findIndex((row) => hasCentredTitle(row, columns));
  if (top < 0) return undefined;
  const tool = /│ Tool +(?<tool>\S+)/.exec(rows.slice(top).join('\n'))?.groups?.tool;
  return { kind: 'permission', message: tool, choices: PERMISSION_CHOICES };
}
