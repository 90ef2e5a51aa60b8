import os from 'node:os';
import { USAGE_TOPICS } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { SerialQueue } from '../base';
import { Scanner, type Progress, type SecondWorker } from '../scanning';
import { DATABASE, type Database } from '../store';
import { Topics } from '../topics';
import { Origins } from './origins';
import { ScannedAccounts } from './scanned-accounts';
import { FIND_UNREAD, READ, type Unread } from './scans';
import { wasEverSummed } from './tables';

/** Below this, a second worker takes longer to start than it saves. */
const SHARED_FROM_BYTES = 128 * 1024 * 1024;
const HAS_SECOND_CORE = os.availableParallelism() > 1;

const bytesIn = (unread: readonly Unread[]) => unread.reduce((sum, { bytes }) => sum + bytes, 0);

/** One part, or for a large backlog two of about the same size. */
function divide(unread: Unread[]): Unread[][] {
  const total = bytesIn(unread);
  if (total < SHARED_FROM_BYTES || !HAS_SECOND_CORE) return [unread];
  let before = 0;
  const middle = unread.findIndex(({ bytes }) => (before += bytes) >= total / 2) + 1;
  return [unread.slice(0, middle), unread.slice(middle)].filter((part) => part.length > 0);
}

/** Brings the ledger up to date with every account, one scan at a time. */
@singleton()
export class CatchUp {
  /** In bytes, while a scan has something to read. */
  progress: Progress | null = null;
  /** Of the latest scan. */
  problems: string[] = [];

  private readonly scans = new SerialQueue();
  private next: Promise<void> | undefined;

  constructor(
    @inject(DATABASE) private readonly database: Database,
    @inject(Scanner) private readonly scanner: Scanner,
    @inject(ScannedAccounts) private readonly accounts: ScannedAccounts,
    @inject(Origins) private readonly origins: Origins,
    @inject(Topics) private readonly topics: Topics,
  ) {}

  /** A scan under way may have passed what the caller has just written, so callers share the one after it. */
  run(): Promise<void> {
    return (this.next ??= this.scans.run(() => {
      this.next = undefined;
      return this.scan();
    }));
  }

  private async scan(): Promise<void> {
    let second: SecondWorker | undefined;
    const secondWorker = () => (second ??= this.scanner.startSecond());
    // A first scan is mostly a large one, and the second core is free while the files are listed.
    if (HAS_SECOND_CORE && !wasEverSummed(this.database)) secondWorker();
    await this.scanWith(secondWorker).finally(() => second?.retire());
  }

  private async scanWith(secondWorker: () => SecondWorker): Promise<void> {
    const { unread, problems } = await this.scanner.run(FIND_UNREAD, await this.accounts.of());
    this.problems = problems;
    try {
      if (unread.length > 0) await this.read(unread, secondWorker);
      await this.origins.placeNewFolders();
    } finally {
      if (this.progress) this.show(null);
      if (unread.length > 0) this.topics.outdate(USAGE_TOPICS.ledger);
    }
  }

  private async read(unread: Unread[], secondWorker: () => SecondWorker): Promise<void> {
    const total = bytesIn(unread);
    const done: number[] = [];
    this.show({ done: 0, total });
    const readings = divide(unread).map(async (part, index) => {
      const hear = (progress: Progress) => {
        done[index] = progress.done;
        this.show({ done: done.reduce((sum, bytes) => sum + bytes), total });
      };
      return (index === 0 ? this.scanner : secondWorker()).run(READ, part, hear);
    });
    // No part may still be running when the failure of another is told.
    await Promise.allSettled(readings);
    await Promise.all(readings);
  }

  private show(progress: Progress | null): void {
    this.progress = progress;
    this.topics.outdate(USAGE_TOPICS.progress);
  }
}
