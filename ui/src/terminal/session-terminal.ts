import type { DroppedKey, TerminalSize, ViewEvent } from '@belay/sdk';
import { SearchAddon } from '@xterm/addon-search';
import type { Terminal } from '@xterm/xterm';
import { createStore } from 'zustand';
import { usePalette } from '../theme';
import { onWorkspaceChange, workspace } from '../workspace';
import { connectClipboard } from './clipboard';
import { extensions } from './extensions';
import { connectKeyboard } from './keyboard';
import { connectLinks } from './links';
import { muteQueries } from './mute-queries';
import { ScreenWriter } from './screen-writer';
import type { ScrollAnchor } from './scroll-anchor';
import { Surface } from './surface';
import { ViewLink } from './view-link';

/** A resize reflows the keeper's screen and makes the agent repaint, so a drag sends only its last size. */
const FIT_DELAY_MS = 80;
const NOTE_MS = 4000;
export const MOST_MATCHES = 1000;

/** Where each session was left scrolled to, for when it is shown again. */
const places = new Map<string, ScrollAnchor | undefined>();

export interface TerminalStatus {
  /** `blank` is an ended session of which no screen was kept. */
  phase: 'opening' | 'live' | 'still' | 'blank';
  refusal?: string;
  /** What the key guard has just held back. */
  dropped?: DroppedKey;
  /** Whether this window sets the size. */
  held: boolean;
  size: TerminalSize;
  room: TerminalSize;
  /** Goes up each time that the buffer is rebuilt. */
  redraws: number;
  /** Goes up each time that the search is asked for, and is zero while it is shut. */
  searches: number;
}

/** One session's terminal in one element. Output goes from the socket to xterm without passing through React. */
export class SessionTerminal {
  readonly xterm: Terminal;
  readonly search = new SearchAddon({ highlightLimit: MOST_MATCHES });
  readonly status;
  private readonly surface: Surface;
  private readonly writer: ScreenWriter;
  private readonly link: ViewLink;
  private readonly cleanups: (() => void)[];
  private fitTimer: number | undefined;
  private noteTimer: number | undefined;
  private moreHistory = false;

  constructor(
    element: HTMLElement,
    readonly session: string,
  ) {
    this.surface = new Surface(element, workspace().preferences, () => this.fitSoon());
    const { xterm, room } = this.surface;
    this.xterm = xterm;
    this.status = createStore<TerminalStatus>(() => ({
      phase: 'opening',
      held: true,
      size: room,
      room,
      redraws: 0,
      searches: 0,
    }));
    this.writer = new ScreenWriter(xterm, places.get(session));
    this.link = new ViewLink(session, {
      room: () => this.surface.room,
      receive: (event, acknowledge) => this.receive(event, acknowledge),
    });

    xterm.loadAddon(this.search);
    muteQueries(xterm.parser);
    connectKeyboard(xterm);
    connectLinks(xterm);
    for (const extend of extensions) extend(xterm, session);
    connectClipboard(xterm, session, () => workspace().preferences['terminal.programsMayCopy']);
    xterm.onData((data) => this.link.input(data));
    xterm.onBinary((data) => this.link.input(data, { binary: true }));
    xterm.onScroll((line) => line === 0 && !this.writer.redrawing && this.writer.anchor && this.loadHistory());
    this.cleanups = [this.followRoom(element), this.followPreferences(), this.followPalette()];
  }

  takeSize(): void {
    this.link.fit({ take: true });
    this.xterm.focus();
  }

  openSearch(): void {
    this.status.setState(({ searches }) => ({ searches: searches + 1 }));
    this.loadHistory();
  }

  closeSearch(): void {
    this.status.setState({ searches: 0 });
    this.search.clearDecorations();
    this.xterm.focus();
  }

  retry(): void {
    this.status.setState({ refusal: undefined });
    this.link.reopen();
  }

  dispose(): void {
    places.set(this.session, this.writer.anchor);
    for (const cleanup of this.cleanups) cleanup();
    clearTimeout(this.fitTimer);
    clearTimeout(this.noteTimer);
    this.link.dispose();
    this.writer.dispose();
    this.surface.dispose();
  }

  private receive(event: ViewEvent, acknowledge: (data: string) => void): void {
    switch (event.type) {
      case 'output':
        return this.writer.write(event.data, () => acknowledge(event.data));
      case 'snapshot':
        return this.writer.redraw(event, () => {
          acknowledge(event.data);
          this.redrawn('live', event.moreHistory);
        });
      case 'ended': {
        const picture = event.still ?? { data: '\x1b[?25l', size: this.surface.room };
        return this.writer.redraw(picture, () => this.redrawn(event.still ? 'still' : 'blank', false));
      }
      case 'resized':
        return this.writer.resize(event.size, () => this.resized());
      case 'control':
        return this.status.setState({ held: event.held });
      case 'dropped':
        return this.noteDropped(event);
      case 'refused':
        return this.status.setState({ refusal: event.message });
    }
  }

  private noteDropped(dropped: DroppedKey): void {
    this.status.setState({ dropped });
    clearTimeout(this.noteTimer);
    this.noteTimer = setTimeout(() => this.status.setState({ dropped: undefined }), NOTE_MS);
  }

  private redrawn(phase: TerminalStatus['phase'], moreHistory: boolean): void {
    this.moreHistory = moreHistory;
    this.status.setState(({ redraws }) => ({ phase, refusal: undefined, redraws: redraws + 1 }));
    this.fitStill();
    this.resized();
    if (this.writer.needsHistory || this.status.getState().searches > 0) this.loadHistory();
  }

  private resized(): void {
    this.status.setState({ size: { cols: this.xterm.cols, rows: this.xterm.rows } });
    this.surface.frame();
  }

  /** A last screen has no program to keep a size for. Its columns stay, since its lines were laid out for them. */
  private fitStill(): void {
    if (this.status.getState().phase === 'still' && !this.writer.redrawing)
      this.xterm.resize(this.xterm.cols, this.surface.room.rows);
  }

  private loadHistory(): void {
    if (this.moreHistory) this.link.loadAllHistory();
  }

  private fitSoon(): void {
    clearTimeout(this.fitTimer);
    this.fitTimer = setTimeout(() => {
      this.status.setState({ room: this.surface.room });
      this.fitStill();
      this.surface.frame();
      this.link.fit();
    }, FIT_DELAY_MS);
  }

  private followRoom(element: HTMLElement): () => void {
    const observer = new ResizeObserver(() => this.fitSoon());
    observer.observe(element, { box: 'border-box' });
    // Its cells change size when the window moves to a screen of another density.
    const screen = element.querySelector('.xterm-screen');
    if (screen) observer.observe(screen);
    return () => observer.disconnect();
  }

  private followPreferences(): () => void {
    let applied = workspace().preferences;
    return onWorkspaceChange(({ preferences }) => {
      if (preferences !== applied) this.surface.configure(preferences);
      applied = preferences;
    });
  }

  private followPalette(): () => void {
    return usePalette.subscribe((palette) => this.surface.paint(palette));
  }
}
