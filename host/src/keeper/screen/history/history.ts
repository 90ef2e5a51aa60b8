import type { Terminal } from '@xterm/headless';
import { Archive } from './archive';
import { linesOfPacked, paintPacked } from './packed-rows';
import { endingAbove, RowPacker } from './row-packer';
import { beforeRowIsLost, coreOf, internalsOf, type Cell, type LinkOf } from '../xterm-internals';

/**
 * The history that stays as xterm's cells, at about 2 KB a row. A resize draws on these rows to fill the screen, so
 * with fewer than a window's first picture has, the two could come to differ.
 */
const LIVE_ROWS = 300;
const ERASE_HISTORY = 3;

/** The history in a picture: the sequences that draw its older part, and the row of xterm's from which it goes on. */
export interface Past {
  painted: string;
  first: number;
}

/** What has scrolled off a terminal. xterm holds the latest rows, and those that it lets go are archived. */
export class History {
  private readonly archive: Archive;
  private readonly liveRows: number;
  /** xterm forgets a link with the row that it began in, even if its last letter has wrapped into the next. */
  private lastLink: { urlId: number; link: ReturnType<LinkOf> } | undefined;

  constructor(
    private readonly terminal: Terminal,
    private readonly limit: number,
    liveRows = LIVE_ROWS,
  ) {
    this.liveRows = Math.min(limit, liveRows);
    const linkOfLostRow: LinkOf = (urlId) => (this.lastLink = { urlId, link: this.linkOf(urlId) }).link;
    this.archive = new Archive(() => this.newPacker(linkOfLostRow), limit);
    terminal.options.scrollback = this.liveRows;
    if (limit <= liveRows) return;

    beforeRowIsLost(terminal, () => this.archiveRows(1));
    // Each returns false, so that xterm clears its own part.
    terminal.parser.registerEscHandler({ final: 'c' }, () => (this.archive.clear(), false));
    for (const prefix of [undefined, '?']) {
      terminal.parser.registerCsiHandler({ prefix, final: 'J' }, ([what]) => {
        if (what === ERASE_HISTORY && terminal.buffer.active.type === 'normal') this.archive.clear();
        return false;
      });
    }
  }

  get rows(): number {
    return Math.min(this.limit, this.archive.rows + this.normal.ybase);
  }

  /** Runs a resize, which can push any number of rows out of xterm at once. */
  keepThrough(resize: () => void): void {
    if (this.limit === this.liveRows) return resize();
    this.terminal.options.scrollback = this.limit;
    resize();
    this.archiveRows(this.normal.ybase - this.liveRows);
    this.terminal.options.scrollback = this.liveRows;
  }

  last(wanted: number): Past {
    const { ybase, lines } = this.normal;
    const rows = Math.min(wanted, this.rows);
    if (rows <= ybase) return { painted: '', first: ybase - rows };
    // The rest of a line that begins in the archive is packed too, so that it wraps as one.
    const rest = this.newPacker((urlId) => this.linkOf(urlId));
    let first = 0;
    for (let row = lines.get(0); row?.isWrapped && first < ybase; row = lines.get(first))
      rest.add(row, endingAbove(lines.get(++first)));
    return {
      painted: paintPacked(this.archive.last(rows - ybase) + rest.packed.toString(), this.terminal.cols),
      first,
    };
  }

  /** The text of the lines that xterm no longer holds. Its first row may continue the last of them. */
  packedLines(): string[] {
    return linesOfPacked(this.archive.last(this.rows - this.normal.ybase));
  }

  dispose(): void {
    this.archive.clear();
  }

  /** A reset replaces it. */
  private get normal() {
    return coreOf(this.terminal).buffers.normal;
  }

  private archiveRows(count: number): void {
    const { lines } = this.normal;
    for (let y = 0; y < count; y++) {
      const row = lines.get(y);
      if (row) this.archive.add(row, endingAbove(lines.get(y + 1)));
    }
  }

  private linkOf(urlId: number): ReturnType<LinkOf> {
    return urlId === this.lastLink?.urlId ? this.lastLink.link : internalsOf(this.terminal).link(urlId);
  }

  private newPacker(linkOf: LinkOf): RowPacker {
    return new RowPacker(this.terminal.buffer.normal.getNullCell() as Cell, linkOf);
  }
}
