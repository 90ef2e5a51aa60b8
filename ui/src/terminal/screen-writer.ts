import type { TerminalSize } from '@belay/sdk';
import type { Terminal } from '@xterm/xterm';
import { captureAnchor, findAnchor, type ScrollAnchor } from './scroll-anchor';

/**
 * Ends any unfinished sequence and resets the terminal, then undoes what xterm's reset leaves alone: a hidden or
 * blinking cursor, newline mode and colours that a program set.
 */
const RESET = '\x18\x1bc\x1b[?25h\x1b[?12l\x1b[20l\x1b]104\x07\x1b]110\x07\x1b]111\x07\x1b]112\x07';

interface Picture {
  data: string;
  size: TerminalSize;
  moreHistory?: boolean;
}

/** Applies a view's events to an xterm. xterm parses later than it is written to, so everything joins its queue. */
export class ScreenWriter {
  /** True from the reset until the reader's place is restored, while the buffer scrolls by itself. */
  redrawing = false;
  private disposed = false;

  /** `sought` is a place to scroll to as soon as a picture holds it. */
  constructor(
    private readonly xterm: Terminal,
    private sought: ScrollAnchor | undefined,
  ) {}

  get anchor(): ScrollAnchor | undefined {
    return this.sought ?? captureAnchor(this.xterm.buffer.active);
  }

  /** The reader's place lies further back than the last picture went. */
  get needsHistory(): boolean {
    return this.sought !== undefined;
  }

  write(data: string, onParsed: () => void): void {
    this.enqueue(data, onParsed);
  }

  resize({ cols, rows }: TerminalSize, onResized: () => void): void {
    this.enqueue('', () => {
      this.xterm.resize(cols, rows);
      onResized();
    });
  }

  /** The reset and the picture are one write, so no blank frame is drawn between them. */
  redraw({ data, size, moreHistory = false }: Picture, onDrawn: () => void): void {
    this.enqueue('', () => {
      this.sought = this.anchor;
      this.redrawing = true;
      this.xterm.resize(size.cols, size.rows);
    });
    this.enqueue(RESET + data, () => {
      this.restorePlace(moreHistory);
      this.redrawing = false;
      onDrawn();
    });
  }

  /** xterm works through its queue even after it has been disposed. */
  dispose(): void {
    this.disposed = true;
  }

  private enqueue(data: string, onParsed: () => void): void {
    this.xterm.write(data, () => this.disposed || onParsed());
  }

  private restorePlace(moreHistory: boolean): void {
    if (!this.sought) return;
    const buffer = this.xterm.buffer.active;
    const line = findAnchor(buffer, this.sought);
    if (line === undefined && moreHistory) return;
    this.xterm.scrollToLine(line ?? Math.max(0, buffer.baseY - this.sought.fromBottom));
    this.sought = undefined;
  }
}
