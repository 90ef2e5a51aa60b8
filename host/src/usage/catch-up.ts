import { USAGE_TOPICS } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { SerialQueue } from '../base';
import { Cores } from '../cores';
import { Scanner, type Progress, type SecondWorker } from '../scanning';
import { DATABASE, type Database } from '../store';
import { Topics } from '../topics';
import { Backlog } from './backlog';
import { Origins } from './origins';
import { ScannedAccounts } from './scanned-accounts';
import { FIND_UNREAD, SUM_UP, type Unread } from './scans';
import { wasEverSummed } from './tables';

/** Below this, a second worker takes longer to start than it saves. */
const SHARED_FROM_BYTES = 128 * 1024 * 1024;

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
    @inject(Cores) private readonly cores: Cores,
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
    if (this.cores.count > 1 && !wasEverSummed(this.database)) secondWorker();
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
    const backlog = new Backlog(unread, (progress) => this.show(progress));
    const { total } = backlog;
    this.show({ done: 0, total });
    const readWith = async (worker: Pick<Scanner, 'run'>, onCore: Cores['use']) => {
      while (!backlog.isTaken) await onCore(() => backlog.readPortion(worker));
      await onCore(() => worker.run(SUM_UP, undefined));
    };
    const readings = [readWith(this.scanner, (work) => this.cores.use(work))];
    if (total >= SHARED_FROM_BYTES && this.cores.count > 1)
      readings.push(readWith(secondWorker(), (work) => this.cores.useSpare(work)));
    // No worker may still be running when the failure of another is told.
    await Promise.allSettled(readings);
    await Promise.all(readings);
  }

  private show(progress: Progress | null): void {
    this.progress = progress;
    this.topics.outdate(USAGE_TOPICS.progress);
  }
}
