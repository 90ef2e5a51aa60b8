import type { Dialog, Screen } from '@belay/sdk';
import { leadingText, type Panel } from './layout';

/** The steps of a permission request in 1.19.5, by their heading, each with its buttons. */
const PERMISSION_STEPS = new Map([
  ['△ Permission required', ['Allow once', 'Allow always', 'Reject']],
  ['△ Always allow', ['Confirm', 'Cancel']],
  ['△ Reject permission', []],
]);
const QUESTION_HINT = /enter (submit|confirm|toggle) +esc dismiss/;
const OPTION = /^\d+\. (?:\[.\] )?(?<label>.+?)(?: ✓)?$/;

export function readDialog({ lines }: Panel): Dialog | undefined {
  const texts = lines.map(leadingText).filter(Boolean);
  const [heading = '', ...body] = texts;
  const choices = PERMISSION_STEPS.get(heading);
  if (choices) {
    const subject = body.filter((text) => text !== choices[0]).slice(0, 2);
    return { kind: 'permission', message: subject.join(' '), choices };
  }
  if (!lines.some((line) => QUESTION_HINT.test(line))) return undefined;
  const firstOption = texts.findIndex((text) => OPTION.test(text));
  return {
    kind: 'question',
    message: texts[firstOption - 1],
    choices: texts.flatMap((text) => OPTION.exec(text)?.groups?.label ?? []),
  };
}

/** With no login at all, it opens a list of providers, whose search field has the cursor, and then says so in the box. */
export function needsLogin({ rows, cursor }: Screen, panel: Panel | undefined): boolean {
  const listIsOpen = cursor.visible && / Connect a provider {3,}esc\b/.test(rows[cursor.row - 2] ?? '');
  return listIsOpen || (panel?.footer !== undefined && / · No provider selected/.test(panel.lines.at(-1) ?? ''));
}
