import type { TerminalSize } from '@belay/sdk';
import type { Snapshot, ViewerEvent } from './protocol';

/** Output that a viewer may leave unacknowledged. Less resyncs a healthy viewer in a burst; more makes it lag. */
const ACK_WINDOW = 512 * 1024;
/** A chunk below this is an echo or a small repaint, and goes at once unless a batch is forming. */
const PROMPT_CHUNK = 1024;
/** Batching halves the host's work in a flood. A longer wait shows as lag after Ctrl+C. */
const BATCH_MS = 4;
const BATCH_LENGTH = 64 * 1024;
/**
 * Output is a flood once it is a burst ahead of this pace, in characters a millisecond. Nobody can read it, and
 * every other terminal's echo would queue behind it. A lower pace would catch programs that animate their screen.
 */
const PACE = 2 * 1024;
const BURST = 1024 * 1024;
/** The least time between two pictures of a flood. It too shows as lag after Ctrl+C. */
const PICTURE_MS = 50;

/**
 * One viewer's ordered stream. It never slows the program: a viewer that falls behind, or looks at a flood, misses
 * output, and gets a snapshot in its place.
 */
export class Viewer {
  private batch = '';
  private batchTimer: NodeJS.Timeout | undefined;
  private unacknowledged = 0;
  /** A snapshot can exceed the window by itself, and must not count against the output that follows it. */
  private snapshotAllowance = 0;
  private aheadOfPace = 0;
  private pacedAt = 0;
  private behind = false;
  private nextPictureAt = 0;
  private pictureTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly send: (event: ViewerEvent) => void,
    private readonly snapshot: () => Snapshot,
  ) {
    this.resync();
  }

  output(data: string): void {
    if (this.isFlood(data.length)) this.fallBehind();
    if (this.behind) return;
    const prompt = this.batch === '' && data.length < PROMPT_CHUNK;
    this.batch += data;
    if (prompt || this.batch.length >= BATCH_LENGTH) this.flush();
    else this.batchTimer ??= setTimeout(() => this.flush(), BATCH_MS);
  }

  resized(size: TerminalSize): void {
    this.flush();
    if (!this.behind) this.send({ type: 'resized', size });
  }

  acknowledge(length: number): void {
    this.unacknowledged = Math.max(0, this.unacknowledged - length);
    this.snapshotAllowance = Math.max(0, this.snapshotAllowance - length);
    this.planResync();
  }

  /** Sends all that is owed, whatever the window says, since nothing will follow. */
  finish(): void {
    this.flush();
    if (this.behind) this.resync();
  }

  dispose(): void {
    clearTimeout(this.batchTimer);
    clearTimeout(this.pictureTimer);
  }

  private isFlood(length: number): boolean {
    const now = performance.now();
    const ahead = Math.max(0, this.aheadOfPace - (now - this.pacedAt) * PACE) + length;
    this.aheadOfPace = Math.min(ahead, BURST);
    this.pacedAt = now;
    return ahead > BURST;
  }

  private flush(): void {
    clearTimeout(this.batchTimer);
    this.batchTimer = undefined;
    const data = this.batch;
    this.batch = '';
    if (data === '') return;
    if (this.unacknowledged > ACK_WINDOW + this.snapshotAllowance) return this.fallBehind();
    this.unacknowledged += data.length;
    this.send({ type: 'output', data });
  }

  private fallBehind(): void {
    this.behind = true;
    this.batch = '';
    this.planResync();
  }

  /** Always on a timer, so that the picture is never taken in the middle of passing a chunk round. */
  private planResync(): void {
    if (!this.behind || this.unacknowledged > ACK_WINDOW / 4) return;
    this.pictureTimer ??= setTimeout(() => this.resync(), Math.max(0, this.nextPictureAt - performance.now()));
  }

  private resync(): void {
    clearTimeout(this.pictureTimer);
    this.pictureTimer = undefined;
    const snapshot = this.snapshot();
    this.behind = false;
    this.unacknowledged += snapshot.data.length;
    this.snapshotAllowance = this.unacknowledged;
    this.nextPictureAt = performance.now() + Math.max(PICTURE_MS, snapshot.data.length / PACE);
    this.send({ type: 'snapshot', ...snapshot });
  }
}
