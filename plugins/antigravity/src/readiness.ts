import { bottomRows, findDialog } from '@belay/sdk';
import type { Dialog, DialogSign, ReadinessRung, Screen, Verdict } from '@belay/sdk';

/** Enough for a dialog with a long command. Higher up is conversation, which may quote anything. */
const ROWS = 20;
const FOOTER_ROWS = 2;

/** These have the screen to themselves, so one that stands above a prompt box has been answered. */
const START_UP: readonly DialogSign[] = [
  { kind: 'trust', asks: /^Do you trust the contents of this project\?/, choice: /^(Yes, I trust|No, exit)/ },
  { kind: 'login', asks: /You are currently not signed in/ },
  { kind: 'question', asks: /^Choose your color scheme/ },
];

/** These keep the busy or the ready footer, so they come first (1.4). */
const DIALOGS: readonly DialogSign[] = [
  { kind: 'question', asks: /^Conversation already open/ },
  { kind: 'question', asks: /^How['’]s the CLI experience so far/, choice: /\[0\] Skip/ },
  {
    kind: 'permission',
    asks: /^(Run this command|Allow (creation of|access to) this file|Accept this file edit|Do you want to proceed)\?/,
    choice: /^(Yes|No)\b/,
  },
];
const QUESTION: DialogSign = { kind: 'question', asks: /^Question \d+\/\d+:/ };

const RULE = /^─{8,}/;
const BUSY_FOOTER = /^esc to cancel|· [1-9]\d* task/;
const SPINNER = /^[\u2801-\u28ff] +\p{Lu}.*\.\.\./u;
const INTERRUPTED = /Interrupted · What should Antigravity CLI do instead\?/;

/** The options of the agent's question are whatever it wrote, and are known only by their numbers. */
function withOptions(dialog: Dialog, rows: readonly string[]): Dialog {
  if (!QUESTION.asks.test(dialog.message ?? '')) return dialog;
  const below = rows.slice(rows.findLastIndex((row) => QUESTION.asks.test(row)) + 1);
  return { ...dialog, choices: below.flatMap((row) => /^(?:> )?\d+\. (.+)/.exec(row)?.[1] ?? []) };
}

function read(screen: Screen): Verdict | undefined {
  const rows = bottomRows(screen, ROWS);
  const footer = rows.slice(-FOOTER_ROWS);
  const box = rows.findLastIndex((row, at) => row.startsWith('>') && RULE.test(rows[at - 1] ?? ''));
  const offersChoices = footer.some((row) => row.includes('↑/↓ Navigate'));
  const dialog =
    findDialog(rows.slice(box + 1), START_UP) ?? findDialog(rows, offersChoices ? [...DIALOGS, QUESTION] : DIALOGS);
  if (dialog) return { state: 'waiting', ...withOptions(dialog, rows) };

  const aboveBox = rows[box - 2] ?? '';
  if (footer.some((row) => BUSY_FOOTER.test(row)) || SPINNER.test(aboveBox)) return { state: 'busy' };
  if (offersChoices) return undefined;
  if (box < 0) return footer.some((row) => row.startsWith('? for shortcuts')) ? { state: 'ready' } : undefined;
  const end = rows.findIndex((row, at) => at > box && RULE.test(row));
  const typed = rows.slice(box, end < 0 ? box + 1 : end).join('\n');
  return {
    state: 'ready',
    draft: typed.slice(1).trim(),
    outcome: INTERRUPTED.test(aboveBox) ? 'interrupted' : undefined,
  };
}

export const readiness: ReadinessRung = {
  read,

  // From 1.4.0.
  status({ app = 'antigravity', kind, msg }, usual) {
    if (app !== 'antigravity') return undefined;
    if (usual?.state !== 'waiting') return usual;
    // This also flashes by when the user is signed in, so the screen decides.
    if (kind === 'auth') return { state: 'clear' };
    return msg === 'Trust this folder?' ? { ...usual, kind: 'trust' } : usual;
  },

  typing: { enterAfterEcho: true },
};
