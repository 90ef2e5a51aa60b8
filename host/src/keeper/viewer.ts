import type { TerminalSize } from '@belay/sdk';
import type { Snapshot, ViewerEvent } from './protocol';

/** Output that a viewer may leave unacknowledged. Less resyncs a healthy viewer in a burst; more makes it lag. */
export const ACK_WINDOW = 512 * 1024;
/** A chunk below this is an echo or a small repaint, and goes at once unless a batch is forming. */
const PROMPT_CHUNK = 1024;
/** Batching halves the host's work in a flood. A longer wait shows as lag after Ctrl+C. */
const BATCH_MS = 4;
const BATCH_LENGTH = 64 * 1024;

/**
 * One viewer's ordered stream. A viewer that falls behind never slows the program: it misses output until it has
 * caught up, and then gets a snapshot.
 */
export class Viewer {
  private batch = '';
  private batchTimer: NodeJS.Timeout | undefined;
  private unacknowledged = 0;
  /** A snapshot can exceed the window by itself, and must not count against the output that follows it. */
  private snapshotAllowance = 0;
  private behind = false;

  constructor(
    private readonly send: (event: ViewerEvent) => void,
    private readonly snapshot: () => Snapshot,
  ) {
    this.resync();
  }

  output(data: string): void {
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
    if (this.behind && this.unacknowledged <= ACK_WINDOW / 4) this.resync();
  }

  /** Sends all that is owed, whatever the window says, since nothing will follow. */
  finish(): void {
    this.flush();
    if (this.behind) this.resync();
  }

  dispose(): void {
    clearTimeout(this.batchTimer);
  }

  private flush(): void {
    clearTimeout(this.batchTimer);
    this.batchTimer = undefined;
    const data = this.batch;
    this.batch = '';
    if (data === '') return;
    this.behind = this.unacknowledged > ACK_WINDOW + this.snapshotAllowance;
    if (this.behind) return;
    this.unacknowledged += data.length;
    this.send({ type: 'output', data });
  }

  private resync(): void {
    const snapshot = this.snapshot();
    this.behind = false;
    this.unacknowledged += snapshot.data.length;
    this.snapshotAllowance = this.unacknowledged;
    this.send({ type: 'snapshot', ...snapshot });
  }
}
