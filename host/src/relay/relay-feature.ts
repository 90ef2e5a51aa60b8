import { ERRANDS_TOPIC } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Deliveries } from '../delivery';
import { Home, Installation } from '../home';
import { LOG, type Log } from '../log';
import { installToolServer } from '../mcp';
import { Sessions } from '../sessions';
import { storageTrouble } from '../store';
import { Topics } from '../topics';
import { EditGuard } from './edit-guard';
import { ErrandLines } from './errand-lines';
import { isOpen } from './errand-record';
import { ErrandTable } from './errand-table';
import { Inboxes } from './inboxes';
import { Parking } from './parking';
import { Receivers } from './receivers';
import { RelayOperations } from './relay-operations';
import { Waiters } from './waiters';

/** The pause before a review that could not be stored is made again. */
const RETRY_MS = 1000;

/** Reviews a session's errands after each change that could bear on them, and all of them when the host starts. */
@singleton()
export class RelayFeature {
  readonly handlers = this.operations.handlers;
  private readonly unreviewed = new Set<string>();
  /** Their review could not be stored, and waits to be made again. */
  private readonly postponed = new Set<string>();

  constructor(
    @inject(RelayOperations) private readonly operations: RelayOperations,
    @inject(ErrandTable) private readonly table: ErrandTable,
    @inject(Receivers) private readonly receivers: Receivers,
    @inject(Inboxes) private readonly inboxes: Inboxes,
    @inject(Waiters) private readonly waiters: Waiters,
    @inject(EditGuard) private readonly guard: EditGuard,
    @inject(ErrandLines) private readonly lines: ErrandLines,
    @inject(Parking) private readonly parking: Parking,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Deliveries) private readonly deliveries: Deliveries,
    @inject(Topics) private readonly topics: Topics,
    @inject(Home) private readonly home: Home,
    @inject(Installation) private readonly installation: Installation,
    @inject(LOG) private readonly log: Log,
  ) {}

  start(): void {
    installToolServer(this.home, this.installation);
    this.table.dropOld((id) => this.sessions.find(id) !== undefined);
    this.deliveries.onSettled((settlement) => {
      this.receivers.settle(settlement);
      this.inboxes.settle(settlement);
    });
    this.table.onChanged(({ from, to }) => {
      this.reviewSoon(to, from);
      this.topics.outdate(ERRANDS_TOPIC);
    });
    this.sessions.onChanged(({ id }) => this.reviewAround(id));
    this.sessions.onRemoved((id) => this.reviewAround(id));
    this.waiters.onLeft((party) => this.reviewSoon(party));
    const receivers = this.table.all().flatMap((errand) => (isOpen(errand) ? errand.to : []));
    this.reviewSoon(...receivers, ...this.sessions.all().map(({ id }) => id));
  }

  /** A session's name and state show in the lines of those that it shares errands or files with. */
  private reviewAround(id: string): void {
    const open = this.table.all().filter((each) => isOpen(each) && (each.from === id || each.to === id));
    this.reviewSoon(id, ...open.flatMap(({ from, to }) => [from, to]), ...this.guard.around(id).map((each) => each.id));
  }

  /** Not at once, since a change may be half way through a transaction. */
  private reviewSoon(...ids: (string | null)[]): void {
    const wasEmpty = this.unreviewed.size === 0;
    for (const id of ids) if (id !== null) this.unreviewed.add(id);
    if (wasEmpty && this.unreviewed.size > 0) queueMicrotask(() => this.review());
  }

  private postpone(id: string): void {
    this.postponed.add(id);
    setTimeout(() => {
      this.postponed.delete(id);
      this.reviewSoon(id);
    }, RETRY_MS);
  }

  private review(): void {
    for (const id of this.unreviewed) {
      this.unreviewed.delete(id);
      if (this.postponed.has(id)) continue;
      try {
        for (const part of [this.receivers, this.inboxes, this.guard, this.lines, this.parking]) part.review(id);
      } catch (err) {
        this.log.error({ err, session: id }, "a session's errands could not be reviewed");
        if (storageTrouble(err)) this.postpone(id);
      }
    }
    this.waiters.lookAgain();
  }
}
