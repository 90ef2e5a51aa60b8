import type { ReadinessRung, Screen, Verdict } from '@belay/sdk';
import { permissionDialog, startUpQuestion } from './dialogs';

/** The editor of 0.46.1: a first row with a pointer, more rows with dots, and under them the keys that work now. */
const MORE_ROW = /^ :::( |$)/;
const MARGIN = 5;

/** An empty editor shows one of these, picked at random. */
const IDLE_PLACEHOLDER = /^Ready([!?]|\.\.\.| for instructions)$/;
const BUSY_PLACEHOLDER = /^(Working!|(Working|Br+|Pr+|Processing|Thinking)\.\.\.)$/;
const YOLO_PLACEHOLDER = /^Yolo mode!$/;

const BUSY_KEYS = /^ esc (cancel|press again to cancel|clear queue)/m;
/** For a few seconds, a message can cover the keys. */
const IDLE_KEYS = /^ (tab focus|\/ or ctrl\+p|ctrl\+p commands)/m;
/** A slash opens the commands only from an empty editor. */
const KEYS_OF_A_DRAFT = /(^|•) ctrl\+p commands/m;
const ATTACHMENT = /^ +[≡■] +\S/;

interface Editor {
  /** The text, or nothing while keys go elsewhere, such as to a menu. */
  draft: string | undefined;
  placeholder: string;
  footer: string;
}

function editorOn({ rows, cursor }: Screen): Editor | undefined {
  const last = rows.findLastIndex((row) => MORE_ROW.test(row));
  if (last < 0) return undefined;
  const over = rows.findLastIndex((row, at) => at < last && !MORE_ROW.test(row));
  // The pointer is gone when a long draft has scrolled, or the conversation has the focus.
  const first = /^ [ !]{2}[> ]( |$)/.test(rows[over] ?? '') && !ATTACHMENT.test(rows[over] ?? '') ? over : over + 1;
  const footer = rows.slice(last + 1).join('\n');
  const lines = rows.slice(first, last + 1).map((row) => row.slice(MARGIN));
  const text = lines.join('\n').trim();

  const hasFocus = cursor.visible && cursor.row >= first && cursor.row <= last;
  const isEmpty =
    (!hasFocus || (cursor.row === first && cursor.column === MARGIN)) &&
    !KEYS_OF_A_DRAFT.test(footer) &&
    [IDLE_PLACEHOLDER, BUSY_PLACEHOLDER, YOLO_PLACEHOLDER].some((placeholder) => placeholder.test(text));
  const attachment = ATTACHMENT.test(rows[first - 1] ?? '') ? rows[first - 1]?.trim() : undefined;
  // Blanks alone are a draft too, though not one that can be read.
  const draft = isEmpty ? (attachment ?? '') : text || undefined;
  return { draft: hasFocus ? draft : undefined, placeholder: isEmpty ? text : '', footer };
}

function read(screen: Screen): Verdict | undefined {
  const editor = editorOn(screen);
  const dialog = permissionDialog(screen) ?? (editor ? undefined : startUpQuestion(screen));
  if (dialog) return { state: 'waiting', ...dialog };
  if (!editor) return undefined;
  const { draft, placeholder, footer } = editor;
  if (BUSY_KEYS.test(footer) || BUSY_PLACEHOLDER.test(placeholder)) return { state: 'busy', draft };
  return IDLE_KEYS.test(footer) || IDLE_PLACEHOLDER.test(placeholder) ? { state: 'ready', draft } : undefined;
}

export const readiness: ReadinessRung = {
  read,
  // 0.46.1 turns a paste of 12 lines into an attachment to an empty message. Later versions allow only 10.
  typing: { maxLines: 10, maxLength: 6000 },
};
