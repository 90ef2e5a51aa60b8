import { bottomRows, findDialog } from '@belay/sdk';
import type { DialogSign, Measurement, ReadinessRung, Screen, Verdict } from '@belay/sdk';

/** Enough for a card with a long command. Higher up is conversation, which may quote anything. */
const ROWS = 20;

const TRUST: DialogSign = {
  kind: 'trust',
  asks: /^Do you trust the contents of this directory\?/,
  choice: /^\[[a-z]\] /,
};

/** As of 2026.11.13. No hook tells of a card, and text with Enter approves one, so these come before all else. */
const CARDS: readonly DialogSign[] = [
  {
    kind: 'permission',
    asks: /^(Run this command|Run this MCP tool|Write to this file)\?/,
    choice: /\((y|enter|tab|esc or n)[^()]*\)$|^Reject & propose changes/,
  },
  { kind: 'permission', asks: /^Waiting for approval\.\.\./ },
  { kind: 'question', asks: /↑\/↓ to navigate/ },
];

const PROMPT = /^→(?: +(.*))?$/;
const PLACEHOLDER = /^(Plan, search, build anything|Add a follow-up)$/;
const CONTEXT_USED = /^(\S.*?) · (\d+(?:\.\d+)?)%/;
const SPINNER = /^[\u2801-\u28ff⬡⬢]+ +\p{Lu}/u;
/** The spinner stands this close to the prompt box. */
const SPINNER_ROWS = 3;

function read(screen: Screen): Verdict | undefined {
  const rows = bottomRows(screen, ROWS);
  const at = rows.findLastIndex((row) => PROMPT.test(row));
  const dialog = findDialog(rows, CARDS) ?? findDialog(rows.slice(at + 1), [TRUST]);
  if (dialog) return { state: 'waiting', ...dialog };

  const around = at < 0 ? rows.slice(-SPINNER_ROWS) : rows.slice(Math.max(0, at - SPINNER_ROWS));
  if (around.some((row) => row.endsWith('ctrl+c to stop') || SPINNER.test(row))) return { state: 'busy' };
  if (at < 0) return undefined;
  const text = PROMPT.exec(rows[at] ?? '')?.[1];
  // An empty box shows its placeholder, so a bare arrow is a draft that begins with a blank line.
  return { state: 'ready', draft: text && PLACEHOLDER.test(text) ? '' : text };
}

/** The footer under the prompt box, such as `Auto · 4.4%`. */
function measure(screen: Screen): Measurement | undefined {
  const rows = bottomRows(screen, ROWS);
  const at = rows.findLastIndex((row) => PROMPT.test(row));
  const footer = at < 0 ? undefined : rows.slice(at + 1).findLast((row) => CONTEXT_USED.test(row));
  const [, model, percent] = CONTEXT_USED.exec(footer ?? '') ?? [];
  return model ? { model, context: { percent: Number(percent) } } : undefined;
}

export const readiness: ReadinessRung = {
  read,
  measure,
  // From 2026.08.11, Enter during a turn steers it and a second one interrupts it.
  typing: { enterAfterEcho: true, repeatEnter: false },
};
