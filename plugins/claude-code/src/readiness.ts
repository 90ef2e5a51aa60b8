import { unwrapped, type ReadinessRung, type Screen, type Verdict } from '@belay/sdk';
import { isBlockedByDraft, readDialog } from './dialogs';
import { isRule, lastBlock, panel, promptBox, type PromptBox } from './layout';
import { tellsOfUsageLimit } from './usage-limit';

/** 2.1.358 may put a mark before the name: `✳`, or `◐` and `◑` in turn while it works. */
const TITLE_MARK = /^[✳◐◑] /;
const PLACEHOLDER_NAME = /^(Claude Code|claude( · .*)?)?$/;

/** The line over the box while the model thinks, a tool runs or sub-agents do. Its verb is random. */
const SPINNER = /^[·✢✳✶✻✽*] (\S[^·]*…|Waiting for \d+ background agent)/;

const CUT_SHORT = /⎿ (Interrupted ·|Rejected )|^● Declined to answer/;

function isBusy({ above, footer }: PromptBox): boolean {
  const { head = '', body } = lastBlock(above);
  const hasQueuedPrompt = head.startsWith('❯') && body.some((row) => /^ +⎿\s+Queued ·/.test(row));
  return unwrapped(footer).includes('esc to interrupt') || SPINNER.test(head) || hasQueuedPrompt;
}

/**
 * While a reply streams there is no spinner, and 2.1.358 drops the footer's hint for a draft or a menu, and cuts it
 * off in a narrow terminal. Such a screen is idle only if the conversation visibly came to an end.
 */
function mayBeBusy({ above, draft, footer }: PromptBox): boolean {
  const { head = '●', body } = lastBlock(above);
  if (isRule(head)) return true;
  const hintIsHidden = draft !== '' || footer.some((row) => /^ +[⏸⏵][^?]*…$/.test(row));
  return hintIsHidden && head.startsWith('●') && !CUT_SHORT.test(unwrapped([head, ...body]));
}

function read(screen: Screen): Verdict | undefined {
  const box = promptBox(screen);
  const rows = panel(box?.above ?? screen.rows);
  const dialog = rows && (!box || isBlockedByDraft(rows)) ? readDialog(rows) : undefined;
  if (dialog) return { state: 'waiting', ...dialog };
  if (!box) return undefined;
  if (isBusy(box)) return { state: 'busy', draft: box.draft };
  return mayBeBusy(box) ? undefined : { state: 'ready', draft: box.draft };
}

export const readiness: ReadinessRung = {
  read,

  // 2.1.358 reports the trust question as a permission, and a usage limit as any other error. Where it only says
  // that a dialog is open, the screen has better words.
  status({ state, msg }, usual) {
    if (usual?.state === 'waiting' && /^trust this /.test(msg ?? '')) return { state: 'waiting', kind: 'trust' };
    if (usual?.state === 'waiting' && msg === 'dialog open') return { ...usual, message: undefined };
    if (usual?.state === 'ready' && state === 'error' && tellsOfUsageLimit(msg))
      return { ...usual, outcome: 'limited' };
    return usual;
  },

  title(terminalTitle) {
    const name = terminalTitle.replace(TITLE_MARK, '');
    return PLACEHOLDER_NAME.test(name) ? undefined : name;
  },
};
