import { z } from 'zod';
import { screenFrameSchema } from '../plugin/schemas';
import { noOutput, onSession, operation } from './operation';

export const terminalSizeSchema = z.object({ cols: z.int().min(2).max(1000), rows: z.int().min(1).max(500) });
export type TerminalSize = z.output<typeof terminalSizeSchema>;

const color = z.string().regex(/^#[0-9a-f]{6}$/i, 'must be a colour such as #1a2b3c');

/** What programs are told when they ask for the terminal's colours. */
export const terminalColorsSchema = z.object({
  foreground: color,
  background: color,
  cursor: color,
  ansi: z.array(color).length(16),
});
export type TerminalColors = z.output<typeof terminalColorsSchema>;

export const terminalOperations = {
  'terminals.screen': operation({
    summary: "Read a session's screen as plain text.",
    access: 'owner',
    input: onSession.extend({ history: z.boolean().default(false) }),
    output: z.object({ text: z.string() }),
  }),
  'terminals.frame': operation({
    summary: "Read a session's screen as a plugin sees it, for a fixture.",
    access: 'owner',
    input: onSession,
    output: screenFrameSchema,
  }),
  'terminals.keys': operation({
    summary: 'Write bytes to a session as if they were typed.',
    access: 'owner',
    input: onSession.extend({ text: z.string() }),
    output: noOutput,
  }),
  'terminals.insert': operation({
    summary: "Paste text at a session's prompt without submitting it.",
    access: 'owner',
    input: onSession.extend({ text: z.string() }),
    output: noOutput,
  }),
  'terminals.setColors': operation({
    summary: 'Set the colours that programs are told about.',
    access: 'owner',
    input: terminalColorsSchema,
    output: noOutput,
  }),
};

/** A view's id, chosen by the client and unique on its socket. */
const view = z.int().min(0);

/** What a client sends about the terminals that it shows. */
export const viewMessageSchemas = {
  'view:open': z.object({
    view,
    session: z.string(),
    /** The size that this view has room for. */
    size: terminalSizeSchema,
    /** Take charge of the size if no other window has it. Typing always does. */
    claim: z.boolean(),
    /** Never take charge of the size, not even by typing. */
    keepSize: z.boolean().optional(),
    /** How many lines of history a snapshot may hold. */
    history: z.int().min(0),
  }),
  'view:close': z.object({ view }),
  /** The view has room for another size. `take` puts this window in charge, as typing would. */
  'view:fit': z.object({ view, size: terminalSizeSchema, take: z.boolean().optional() }),
  /** `binary` marks a string of bytes, as legacy mouse reports are. */
  'view:input': z.object({ view, data: z.string(), binary: z.boolean().optional() }),
  /** The total `data.length` of the snapshots and output that the view has parsed since its last ack. */
  'view:ack': z.object({ view, length: z.int().min(0) }),
};
export type ViewMessages = { [Name in keyof typeof viewMessageSchemas]: z.output<(typeof viewMessageSchemas)[Name]> };

/** A key that the key guard kept from the program. For an Enter, `command` is what it would have run. */
export interface DroppedKey {
  key: string;
  command?: string;
}

/** What a view receives, in order. */
export type ViewEvent =
  /**
   * Reset the terminal to `size` and write `data`. One comes first, and again after the view fell behind or
   * the session started anew. `moreHistory` says that opening with a larger `history` would show more.
   */
  | { type: 'snapshot'; data: string; size: TerminalSize; moreHistory: boolean }
  | { type: 'output'; data: string }
  | { type: 'resized'; size: TerminalSize }
  /** Whether this window is in charge of the size. */
  | { type: 'control'; held: boolean }
  /** No process runs. `still` is its last screen, drawn like a snapshot but not acknowledged. A resume sends a snapshot. */
  | { type: 'ended'; still: { data: string; size: TerminalSize } | null }
  | ({ type: 'dropped' } & DroppedKey)
  | { type: 'refused'; message: string };
