import type { ReadinessRung, Screen, Verdict } from '@belay/sdk';
import { needsLogin, readDialog } from './dialogs';
import { lowestPanel, type Panel } from './layout';

/** The wording of 1.19.5. */
const PLACEHOLDER = /^Ask anything…\s"[^"]*"$/;
/** In a narrow terminal the words wrap apart, but the spinner stays. */
const BUSY = /^ *([■⬝]{2}|\[⋯\])|esc (again to )?interrupt/;
const RETRYING = /\[retrying\b/;
const RETRYING_SOON = /\[retrying\s+in\s+\d+s/;
const RETRYING_LATER = /\[retrying\s+in\s+(~|\d+[mhd])/;

/** Nothing when keys would not reach the prompt: a menu over it has taken the cursor, or it is in shell mode. */
function draftIn({ top, lines }: Panel, { cursor }: Screen): string | undefined {
  // Blank lines frame the text, and under them stand the agent and the model.
  const trimmed = lines.map((line) => line.trim());
  const end = trimmed.lastIndexOf('');
  const hasCursor = cursor.visible && cursor.row > top && cursor.row < top + end;
  if (!hasCursor || trimmed.at(-1) === 'Shell') return undefined;
  const text = trimmed.slice(1, end).join('\n').trim();
  return PLACEHOLDER.test(text) ? '' : text;
}

function read(screen: Screen): Verdict | undefined {
  const panel = lowestPanel(screen);
  if (needsLogin(screen, panel)) return { state: 'waiting', kind: 'login', message: 'Connect a provider' };
  if (!panel) return undefined;
  const { footer } = panel;
  if (footer === undefined) {
    const dialog = readDialog(panel);
    return dialog && { state: 'waiting', ...dialog };
  }
  // No work is done in a wait of a minute or more, but a prompt would only queue up behind it. For its first second,
  // a wait does not say how long it is.
  if (RETRYING_LATER.test(footer)) return { state: 'ready' };
  if (RETRYING.test(footer)) return RETRYING_SOON.test(footer) ? { state: 'busy' } : undefined;
  return { state: BUSY.test(footer) ? 'busy' : 'ready', draft: draftIn(panel, screen) };
}

export const readiness: ReadinessRung = { read };
