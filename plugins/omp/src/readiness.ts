import type { Dialog, ReadinessRung, Screen, Verdict } from '@belay/sdk';

/**
 * The screen of 18.2.3. Replies are indented and a tool's output is boxed, so whatever starts in the first column is
 * omp's own. That is what tells a dialog from a reply that quotes one.
 */

const PROMPT_ROW = /^╰─( |$)/;
const MARGIN = 3;
/** The mark between `π` and the name is `>` at rest and a spinner's frame at work. A setting turns it off. */
const TITLE_MARK = /^π (?<mark>\S+)/;
/** Over the prompt, the status line starts with a spinner and the time that the turn has taken. */
const BUSY_STATUS = /^ \S \d+[smh]/;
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

function draftAt({ rows, cursor }: Screen, first: number): string | undefined {
  const after = rows.findIndex((row, at) => at > first && /^ {0,2}\S/.test(row));
  const lines = rows.slice(first, after < 0 ? undefined : after).map((row) => row.slice(MARGIN));
  const draft = lines.join('\n').trim();
  // Keys go where the cursor is. Elsewhere, that is a menu over the prompt, or a draft of blank lines.
  return draft === '' && cursor.row !== first ? undefined : draft;
}

function read(screen: Screen): Verdict | undefined {
  const { rows, title } = screen;
  const prompt = rows.findLastIndex((row) => PROMPT_ROW.test(row));
  if (prompt < 0) {
    if (rows.some((row) => SETUP_STEP.test(row))) return { state: 'waiting', kind: 'login', message: 'Set up omp' };
    const dialog = dialogIn(rows);
    return dialog && { state: 'waiting', ...dialog };
  }
  // The prompt can be drawn before omp is up, with no status line or title yet.
  const status = rows[prompt - 1] ?? '';
  if (status === '' && title === '') return { state: 'starting' };
  const draft = draftAt(screen, prompt);
  const isSpinning = (TITLE_MARK.exec(title)?.groups?.mark ?? '>') !== '>' || BUSY_STATUS.test(status);
  // The spinner stays after an automatic compaction, and while a command runs in the background.
  return isSpinning ? { state: 'busy', mayLinger: true, draft } : { state: 'ready', draft };
}

// A paste and Enter in one write submit any length. With a pause between them, a long paste opens a menu.
export const readiness: ReadinessRung = { read };
