import type { Preferences, TerminalSize } from '@belay/sdk';
import { FitAddon } from '@xterm/addon-fit';
import { Unicode11Addon } from '@xterm/addon-unicode11';
import { WebglAddon } from '@xterm/addon-webgl';
import { Terminal } from '@xterm/xterm';
import '@xterm/xterm/css/xterm.css';
import { usePalette, type Palette } from '../theme';
import { optionsOf, themeOf } from './appearance';

/** The most that the host accepts. */
const LARGEST: TerminalSize = { cols: 1000, rows: 500 };

/** An xterm in an element: how it is drawn, and how much room it has. It never resizes itself. */
export class Surface {
  readonly xterm = new Terminal({ allowProposedApi: true, macOptionClickForcesSelection: true });
  private readonly fit = new FitAddon();
  private webgl: WebglAddon | undefined;
  private webglFailed = false;

  /** `onCellsChanged` is called when the size of a cell may have changed, and with it the room. */
  constructor(
    private readonly element: HTMLElement,
    preferences: Preferences,
    private readonly onCellsChanged?: () => void,
  ) {
    this.xterm.loadAddon(this.fit);
    // The keeper's screen has the same widths.
    this.xterm.loadAddon(new Unicode11Addon());
    this.xterm.unicode.activeVersion = '11';
    this.xterm.options = optionsOf(preferences);
    // Before it opens, since a renderer does its styles and glyphs again for each change of colours.
    this.paint(usePalette.getState());
    this.xterm.open(element);
    this.chooseRenderer(preferences);
  }

  /** The size that would fill the element. */
  get room(): TerminalSize {
    const { cols, rows } = this.fit.proposeDimensions() ?? this.xterm;
    return {
      cols: Math.min(cols || this.xterm.cols, LARGEST.cols),
      rows: Math.min(rows || this.xterm.rows, LARGEST.rows),
    };
  }

  configure(preferences: Preferences): void {
    this.xterm.options = optionsOf(preferences);
    this.chooseRenderer(preferences);
    this.onCellsChanged?.();
  }

  paint(palette: Palette): void {
    this.xterm.options.theme = themeOf(palette);
  }

  /** Gives a terminal that exceeds its room scrollbars, and scrolls to the cursor, which is where the news is. */
  frame(): void {
    const { cols, rows } = this.room;
    this.element.style.overflow = this.xterm.cols > cols || this.xterm.rows > rows ? 'auto' : 'hidden';
    const { scrollHeight, clientHeight } = this.element;
    const rowsAbove = this.xterm.buffer.active.cursorY + 3;
    this.element.scrollTop = (rowsAbove / this.xterm.rows) * scrollHeight - clientHeight;
  }

  dispose(): void {
    this.dropWebgl();
    this.xterm.dispose();
  }

  private chooseRenderer(preferences: Preferences): void {
    if (preferences['terminal.renderer'] === 'dom') return this.dropWebgl();
    if (this.webgl || this.webglFailed) return;
    try {
      this.webgl = new WebglAddon();
      this.webgl.onContextLoss(() => this.fallBack());
      this.xterm.loadAddon(this.webgl);
    } catch {
      this.fallBack();
    }
  }

  private fallBack(): void {
    this.webglFailed = true;
    this.dropWebgl();
    this.onCellsChanged?.();
  }

  /** Without the addon, xterm draws with DOM elements. */
  private dropWebgl(): void {
    const canvases = [...this.element.querySelectorAll('canvas')];
    this.webgl?.dispose();
    this.webgl = undefined;
    // A page gets about sixteen contexts, and the addon leaves its own to the garbage collector.
    for (const canvas of canvases.filter(({ isConnected }) => !isConnected)) {
      canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext();
    }
  }
}
