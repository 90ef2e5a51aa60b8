import type { Progress, Scanner } from '../scanning';
import { READ, type Unread } from './scans';

/** What a worker takes at a time: a fifth of a second's work, and about one transaction's. */
const PORTION_BYTES = 48 * 1024 * 1024;

const bytesIn = (unread: readonly Unread[]) => unread.reduce((sum, { bytes }) => sum + bytes, 0);

/** The sources that a scan has yet to read. Workers take them in portions, so that each does as much as it can. */
export class Backlog {
  readonly total: number;
  private done = 0;
  private taken = 0;

  constructor(
    private readonly unread: readonly Unread[],
    private readonly onProgress: (progress: Progress) => void,
  ) {
    this.total = bytesIn(unread);
  }

  get isTaken(): boolean {
    return this.taken === this.unread.length;
  }

  async readPortion(worker: Pick<Scanner, 'run'>): Promise<void> {
    const portion = this.take();
    let heard = 0;
    const hear = (bytes: number) => {
      this.done += bytes - heard;
      heard = bytes;
      this.onProgress({ done: this.done, total: this.total });
    };
    await worker.run(READ, portion, ({ done }) => hear(done));
    hear(bytesIn(portion));
  }

  private take(): Unread[] {
    const first = this.taken;
    for (let bytes = 0; bytes < PORTION_BYTES && !this.isTaken;) bytes += this.unread[this.taken++]?.bytes ?? 0;
    return this.unread.slice(first, this.taken);
  }
}
