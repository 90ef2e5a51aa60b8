import type { Dialog, ReadinessRung, Screen, Verdict } from '@belay/sdk';
import { composerOn } from './composer';

/**
 * The screen of 18.2.3. Replies are indented and a tool's output is boxed, so whatever starts in the first column is
 * omp's own. That is what tells a dialog from a reply that quotes one.
 */

/** The mark between `π` and the name is `>` at rest and a spinner's frame at work. A setting turns it off. */
const TITLE_MARK = /^π (?<mark>\S+)/;
/** Beside the prompt, the status line starts with a spinner and the time that the turn has taken. */
const BUSY_STATUS = /^(╭──)? \S \d+[smh]/;
const SETUP_STEP = /^ +Setup step \d+ of \d+$/;

const inside = (row: string) => row.replace(/^│|│$/g, '').trim();

/** A dialog is a box that takes the prompt's place at the end of the screen. */
function dialogIn(rows: readonly string[]): Dialog | undefined {
  const top = rows.findLastIndex((row) => row.startsWith('╭'));
  const box = rows.slice(top + 1).filter((row) => row.startsWith('│'));
  const lines = box.map(inside).filter(Boolean);

  const tool = /^╭─ Allow tool: (?<tool>\S+)/.exec(rows[top] ?? '')?.groups?.tool;
  if (tool !== undefined) {
    const command = lines.find((line) => line.startsWith('Command: '))?.slice('Command'.length) ?? '';
    const choices = lines.flatMap((line) => /^(?:❯ )?(Approve|Deny)$/.exec(line)?.[1] ?? []);
    return { kind: 'permission', message: tool + command, choices };
  }
  if (!rows[top]?.startsWith('╭─ Ask ')) return undefined;
  const choices = lines.flatMap((line) => /^(?:❯ )?[○◉●☐☑] (.*)/.exec(line)?.[1] ?? []);
  return { kind: 'question', message: lines[0], choices };
}

function read(screen: Screen): Verdict | undefined {
  const { rows, title } = screen;
  const composer = composerOn(screen);
  if (!composer) {
    if (rows.some((row) => SETUP_STEP.test(row))) return { state: 'waiting', kind: 'login', message: 'Set up omp' };
    const dialog = dialogIn(rows);
    return dialog && { state: 'waiting', ...dialog };
  }
  // The prompt can be drawn before omp is up, with no status line or title yet.
  const { first, draft } = composer;
  const around = rows.slice(Math.max(0, first - 1));
  if (title === '' && around.filter(Boolean).length === 1) return { state: 'starting' };
  const isSpinning =
    (TITLE_MARK.exec(title)?.groups?.mark ?? '>') !== '>' || around.some((row) => BUSY_STATUS.test(row));
  // The spinner stays after an automatic compaction, and while a command runs in the background.
  return isSpinning ? { state: 'busy', mayLinger: true, draft } : { state: 'ready', draft };
}

// A paste and Enter in one write submit any length. With a pause between them, a long paste opens a menu.
export const readiness: ReadinessRung = { read };
