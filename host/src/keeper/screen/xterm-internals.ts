import type { IBufferCell, Terminal } from '@xterm/headless';

/**
 * The state that xterm keeps but does not publish, and that a true snapshot needs. This is the only file that
 * knows its private shape; the snapshot tests fail if an upgrade changes it.
 */

/** How a cell is drawn, or how the next one will be. */
export interface Pen extends Omit<IBufferCell, 'getChars' | 'getCode' | 'getWidth'> {
  /** Colours and flags, packed: two pens with equal numbers differ at most in `extended`. */
  readonly fg: number;
  readonly bg: number;
  readonly extended: { readonly urlId: number; readonly underlineColor: number };
  hasExtendedAttrs(): number;
  getUnderlineStyle(): number;
}

export type Cell = IBufferCell & Pen;

type Charset = Readonly<Record<string, string>> | undefined;

export interface BufferState {
  readonly ybase: number;
  readonly scrollTop: number;
  readonly scrollBottom: number;
  readonly savedX: number;
  /** Counted from the top of the history. */
  readonly savedY: number;
  readonly savedCurAttrData: Pen;
  readonly tabs: Readonly<Record<number, boolean | undefined>>;
}

interface Core {
  readonly buffers: { readonly normal: BufferState; readonly alt: BufferState };
  readonly coreService: {
    readonly isCursorHidden: boolean;
    readonly decPrivateModes: { readonly cursorStyle?: 'block' | 'underline' | 'bar'; readonly cursorBlink?: boolean };
  };
  readonly coreMouseService: { readonly activeEncoding: 'DEFAULT' | 'SGR' | 'SGR_PIXELS' };
  readonly _charsetService: { readonly glevel: number; readonly _charsets: readonly Charset[] };
  readonly _oscLinkService: { getLinkData(urlId: number): { id?: string; uri: string } | undefined };
  readonly _inputHandler: { readonly _curAttrData: Pen; readonly _parser: { readonly currentState: number } };
}

export function internalsOf(terminal: Terminal) {
  const core = (terminal as unknown as { _core: Core })._core;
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
  return (terminal as unknown as { _core: Core })._core._inputHandler._parser.currentState !== 0;
}
