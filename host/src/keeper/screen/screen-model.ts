import type { ScreenFrame, TerminalColors, TerminalSize } from '@belay/sdk';
import { Unicode11Addon } from '@xterm/addon-unicode11';
import { Terminal } from '@xterm/headless';
import type { Snapshot } from '../protocol';
import { ColorQueries } from './color-queries';
import { ColorScheme, SCHEME_REPORTS } from './color-scheme';
import { History } from './history/history';
import { readFrame, readText, readTextWithHistory } from './read-screen';
import { takeShortcuts } from './shortcut/shortcut';
import { serializeLive, serializeStill } from './snapshot';
import { isInsideSequence } from './xterm-internals';

const PROGRAM_STATUS = 7501;
const REPORTING_MODES: readonly unknown[] = [9, 1000, 1002, 1003, 1004, SCHEME_REPORTS];
/** An endless sequence is cut here; a viewer that joins inside one still swallows the rest of it. */
const MAX_OPEN_SEQUENCE = 1024 * 1024;

export interface ScreenOptions {
  size: TerminalSize;
  /** The rows of history in all. */
  scrollback: number;
  /** How many of them stay as cells. */
  liveRows?: number;
}

export interface ScreenListener {
  colors: () => TerminalColors;
  /** A reply to the program's query. */
  answer: (reply: string) => void;
  statusReported: (body: string) => void;
  /** The program turned mouse, focus or colour reports on. */
  reportsRequested: () => void;
}

/** The one true screen of a terminal, and the only one that answers its queries. */
export class ScreenModel {
  readonly colorScheme: ColorScheme;
  private readonly terminal: Terminal;
  private readonly colorQueries: ColorQueries;
  private readonly history: History;
  private title = '';
  /** The start of a sequence whose end has not come yet. A snapshot ends with it, so that the rest makes sense. */
  private openSequence = '';

  constructor({ size, scrollback, liveRows }: ScreenOptions, listener: ScreenListener) {
    const terminal = new Terminal({ ...size, allowProposedApi: true, logLevel: 'off' });
    this.terminal = terminal;
    // The window loads the same tables, or the two would disagree on the width of an emoji.
    terminal.loadAddon(new Unicode11Addon());
    terminal.unicode.activeVersion = '11';
    takeShortcuts(terminal);
    this.history = new History(terminal, scrollback, liveRows);

    terminal.onData((reply) => reply && listener.answer(reply));
    terminal.onTitleChange((title) => (this.title = title.slice(0, 1024)));
    this.colorQueries = new ColorQueries(terminal, listener.colors, listener.answer);
    this.colorScheme = new ColorScheme(terminal, listener.colors, listener.answer);
    terminal.parser.registerOscHandler(PROGRAM_STATUS, (body) => {
      // A CLI reports only if this echo comes before the answer to its next query, so it cannot wait for the host.
      if (body === '?') listener.answer(`\x1b]${PROGRAM_STATUS};?\x07`);
      else listener.statusReported(body);
      return true;
    });
    terminal.parser.registerCsiHandler({ prefix: '?', final: 'h' }, (modes) => {
      if (modes.some((mode) => REPORTING_MODES.includes(mode))) listener.reportsRequested();
      return false;
    });
  }

  get size(): TerminalSize {
    return { cols: this.terminal.cols, rows: this.terminal.rows };
  }

  get bracketedPaste(): boolean {
    return this.terminal.modes.bracketedPasteMode;
  }

  /** The program has opened a synchronized update and not closed it. */
  get painting(): boolean {
    return this.terminal.modes.synchronizedOutputMode;
  }

  write(data: string): void {
    // xterm parses on a timer, except just after a keystroke. An empty one makes every write synchronous.
    this.terminal.input('', true);
    this.terminal.write(data);

    if (!isInsideSequence(this.terminal)) this.openSequence = '';
    else if (data.includes('\x1b')) this.openSequence = data.slice(data.lastIndexOf('\x1b'));
    else if (this.openSequence.length < MAX_OPEN_SEQUENCE) this.openSequence += data;
  }

  resize({ cols, rows }: TerminalSize): void {
    this.history.keepThrough(() => this.terminal.resize(cols, rows));
  }

  frame(): ScreenFrame {
    return readFrame(this.terminal, this.title);
  }

  text(history: boolean): string {
    return history ? readTextWithHistory(this.terminal, this.history.packedLines()) : readText(this.terminal);
  }

  snapshot(history: number): Snapshot {
    const cells = serializeLive(this.terminal, this.history.last(history));
    const data = cells + this.colorQueries.serialize() + this.openSequence;
    return { data, size: this.size, moreHistory: this.history.rows > history };
  }

  still(history: number): Snapshot {
    return { data: serializeStill(this.terminal, this.history.last(history)), size: this.size, moreHistory: false };
  }

  dispose(): void {
    this.history.dispose();
    this.terminal.dispose();
  }
}
