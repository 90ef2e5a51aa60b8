import { bottomRows, findDialog } from '@belay/sdk';
import type { DialogSign, Measurement, ReadinessRung, Screen, TurnOutcome, Verdict } from '@belay/sdk';

/** Enough for a dialog with a long command. Higher up is conversation, which may quote anything. */
const ROWS = 20;
/** The rows around the prompt box, where Kiro says what it is doing. */
const FOOTER_ROWS = 5;

const DIALOGS: readonly DialogSign[] = [
  { kind: 'trust', asks: /^Trust this workspace\?/i, choice: /^(Trust, continue|Don['’]t trust, exit)/i },
  { kind: 'question', asks: /^.{0,12}Kiro is running in trust all tools mode/i, choice: /^(No, exit|Yes, )/i },
  {
    kind: 'permission',
    asks: /requires approval/i,
    // V2's choices, then V3's.
    choice: /^(Yes, single permission|Trust, always allow|No \(Tab|Allow once|Deny once|Create allow rule)/i,
  },
  { kind: 'permission', asks: /pending from subagents/i },
  { kind: 'permission', asks: /^Allow this action\?.*\[y\/n\/t\]:$/i },
];

const STARTING = /^\W*(Initializing(\.\.\.| ·)|\d+ of \d+ mcp servers initialized)/i;
/** A tip quotes the first phrase, but not at the start of a row. */
const BUSY = /^\W*(Kiro is working\b|Thinking\.\.\..*esc to cancel)/i;
const PLACEHOLDER = /^\W*ask a question,? or describe a task/i;
/** Agent, model and the share of the context that is used. */
const STATUS_ROW = /^\S.* · .*[○◔◑◕●] ?\d+%/;
/** The file picker, which would take the Enter. */
const PICKER = /↵ to select/i;

const ENDINGS: readonly [RegExp, TurnOutcome][] = [
  [/^\W*Cancelled streaming/i, 'interrupted'],
  [/^\W*Kiro is having trouble responding/i, 'failed'],
  [/^▸ Credits: /i, 'done'],
];

function read(screen: Screen): Verdict | undefined {
  const rows = bottomRows(screen, ROWS).filter((row) => !/^[─━]+$/.test(row));
  const dialog = findDialog(rows, DIALOGS);
  if (dialog) return { state: 'waiting', ...dialog };

  const footer = rows.slice(-FOOTER_ROWS);
  const shows = (pattern: RegExp) => footer.some((row) => pattern.test(row));
  // The placeholder is drawn while Kiro is still starting.
  if (shows(STARTING)) return { state: 'starting' };
  if (shows(BUSY)) return { state: 'busy' };

  const outcome = rows.flatMap((row) => ENDINGS.find(([ending]) => ending.test(row))?.[1] ?? []).at(-1);
  if (shows(PLACEHOLDER)) return { state: 'ready', draft: '', outcome };
  const at = rows.findLastIndex((row) => STATUS_ROW.test(row));
  if (at < 0) return undefined;
  const typed = rows.slice(at + 1).join('\n') || screen.cursorLine.trim();
  return { state: 'ready', draft: typed && !shows(PICKER) ? typed : undefined, outcome };
}

function measure(screen: Screen): Measurement | undefined {
  const row = bottomRows(screen, FOOTER_ROWS).findLast((each) => STATUS_ROW.test(each));
  const [, model, percent] = / · (?:([^·]+) · )?[○◔◑◕●] ?(\d+)%/.exec(row ?? '') ?? [];
  return percent ? { model, context: { percent: Number(percent) } } : undefined;
}

export const readiness: ReadinessRung = {
  read,
  measure,
  // From 2.32.0. A program that Kiro runs may write to the same terminal.
  status: ({ app = 'kiro' }, usual) => (app === 'kiro-cli' || app === 'kiro' ? usual : undefined),
  typing: {
    // 2.11 drops an Enter that comes with the paste.
    enterAfterEcho: true,
    // 2.21.0 folds a paste of more than 10 lines or 500 characters.
    unfold: { folded: /\d+ lines? ▸$/, keys: '\t' },
  },
};
