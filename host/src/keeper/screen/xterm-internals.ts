import type { IBufferCell, Terminal } from '@xterm/headless';

/**
 * The state that xterm keeps but does not publish, which a true snapshot and a fast history need. This is the only
 * file that declares its private shape; the tests in this folder fail if an upgrade changes it.
 */

/**
 * A row holds three numbers for each cell: its content, and the `fg` and `bg` of its pen. This is an enum because
 * the bundler writes an enum's values into the loops that use them, and turns constants into variables.
 */
export enum Cells {
  Words = 3,
  /** Of the content: */
  CodePoint = 0x1fffff,
  Combined = 0x200000,
  Written = 0x3fffff,
  /** Of the width's two bits, at most one is set. The second half of a wide character has neither. */
  Narrow = 0x400000,
  Wide = 0x800000,
  /** Of `bg`: its colour, and that the pen has a link or an underline. */
  Color = 0x3ffffff,
  Extended = 0x10000000,
}

/** The two bits of a pen's `fg` or `bg` that say how its colour is meant. */
export enum Colors {
  Mode = 0x3000000,
  Of16 = 0x1000000,
  Of256 = 0x2000000,
  Rgb = Mode,
}

export interface Row {
  readonly _data: Uint32Array;
  readonly length: number;
  loadCell(x: number, cell: Cell): Cell;
}

export interface XtermRow extends Row {
  /** It continues the row above. */
  readonly isWrapped: boolean;
  /** By column, the characters and the pens that do not fit their numbers. */
  readonly _combined: object;
  readonly _extendedAttrs: object;
}

/** Whether a row's numbers say all about it. */
export function isPlain({ _combined, _extendedAttrs }: XtermRow): boolean {
  // `Object.keys` would take longer than copying the row.
  for (const column in _combined) if (column) return false;
  for (const column in _extendedAttrs) if (column) return false;
  return true;
}

export type Print = (codePoints: Uint32Array, start: number, end: number) => void;
export type LinkOf = (urlId: number) => { id?: string; uri: string } | undefined;

/** How a cell is drawn, or how the next one will be. */
export interface Pen extends Omit<IBufferCell, 'getChars' | 'getCode' | 'getWidth'> {
  /** Colours and flags, packed: two pens with equal numbers differ at most in `extended`. */
  readonly fg: number;
  readonly bg: number;
  readonly extended: { readonly urlId: number; readonly underlineColor: number };
  hasExtendedAttrs(): number;
  getUnderlineStyle(): number;
}

/** The pen that the next character takes. */
export interface CurrentPen extends Pen {
  fg: number;
  bg: number;
  /** `ext` is zero while no underline has a style or a colour. */
  readonly extended: Pen['extended'] & { readonly ext: number };
}

export type Cell = IBufferCell & Pen;

type Charset = Readonly<Record<string, string>> | undefined;

export interface BufferState {
  readonly lines: { readonly isFull: boolean; get(y: number): XtermRow | undefined };
  x: number;
  readonly y: number;
  readonly ybase: number;
  readonly scrollTop: number;
  readonly scrollBottom: number;
  readonly savedX: number;
  /** Counted from the top of the history. */
  readonly savedY: number;
  readonly savedCurAttrData: Pen;
  readonly tabs: Readonly<Record<number, boolean | undefined>>;
}

export interface Core {
  readonly buffers: { readonly normal: BufferState; readonly alt: BufferState; readonly active: BufferState };
  readonly _bufferService: { readonly cols: number; scroll: (eraseWith: Pen, isWrapped?: boolean) => void };
  readonly coreService: {
    readonly modes: { readonly insertMode: boolean };
    readonly isCursorHidden: boolean;
    readonly decPrivateModes: { readonly cursorStyle?: 'block' | 'underline' | 'bar'; readonly cursorBlink?: boolean };
  };
  readonly coreMouseService: { readonly activeEncoding: 'DEFAULT' | 'SGR' | 'SGR_PIXELS' };
  readonly _charsetService: {
    readonly charset: Charset;
    readonly glevel: number;
    readonly _charsets: readonly Charset[];
  };
  readonly _oscLinkService: { getLinkData: LinkOf };
  readonly _inputHandler: {
    readonly _curAttrData: CurrentPen;
    readonly _parser: {
      readonly currentState: number;
      precedingJoinState: number;
      /** It would return a promise for a handler that does, and the keeper has none. */
      parse: (codePoints: Uint32Array, length: number) => void;
      setPrintHandler(print: Print): void;
    };
    print: Print;
    carriageReturn(): void;
    lineFeed(): void;
  };
}

export const coreOf = (terminal: Terminal) => (terminal as unknown as { _core: Core })._core;

export function internalsOf(terminal: Terminal) {
  const core = coreOf(terminal);
  return {
    buffers: { normal: core.buffers.normal, alternate: core.buffers.alt },
    pen: core._inputHandler._curAttrData,
    cursor: { hidden: core.coreService.isCursorHidden, ...core.coreService.decPrivateModes },
    mouseEncoding: core.coreMouseService.activeEncoding,
    charsets: { active: core._charsetService.glevel, slots: core._charsetService._charsets },
    link: (urlId: number) => core._oscLinkService.getLinkData(urlId),
  };
}

export function isInsideSequence(terminal: Terminal): boolean {
  return coreOf(terminal)._inputHandler._parser.currentState !== 0;
}

/** Calls `listener` when the first row of the history is about to make room for a new one. */
export function beforeRowIsLost(terminal: Terminal, listener: () => void): void {
  const { buffers, _bufferService: service } = coreOf(terminal);
  const scroll = service.scroll.bind(service);
  service.scroll = (eraseWith, isWrapped) => {
    const { active, normal } = buffers;
    if (active === normal && normal.scrollTop === 0 && normal.lines.isFull) listener();
    scroll(eraseWith, isWrapped);
  };
}
