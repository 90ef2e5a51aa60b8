import { inject, singleton } from 'tsyringe';
import { LOG, type Log } from '../log';
import { layoutOf } from '../projects';
import { Closer, obstacleTo, Sessions, type SessionRecord } from '../sessions';
import { isOpen } from './errand-record';
import { ErrandTable } from './errand-table';

/** Parks a worker that has reported, unless anything suggests that it is still wanted. */
@singleton()
export class Parking {
  private readonly closing = new Set<string>();

  constructor(
    @inject(ErrandTable) private readonly table: ErrandTable,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Closer) private readonly closer: Closer,
    @inject(LOG) private readonly log: Log,
  ) {}

  review(id: string): void {
    const worker = this.sessions.find(id);
    if (!worker?.openedBy || worker.facets?.pinned || this.closing.has(id)) return;
    if (!this.isIdle(worker) || !this.hasJustReported(worker) || this.hasOwnWorktree(worker)) return;
    this.closing.add(id);
    void this.closer
      .close(id, 'user')
      .catch((err: unknown) => this.log.warn({ err, session: id }, 'a worker could not be parked'))
      .finally(() => this.closing.delete(id));
  }

  private isIdle({ id, tracker, queue }: SessionRecord): boolean {
    const hasErrands = this.table.all().some((each) => isOpen(each) && (each.to === id || each.from === id));
    return !obstacleTo(tracker) && queue.length === 0 && !hasErrands;
  }

  /** One that was resumed, or has had a turn since, is someone else's by now. */
  private hasJustReported({ id, openedBy, run, tracker }: SessionRecord): boolean {
    const { from, status, work } = this.table.to(id).findLast((errand) => errand.work) ?? {};
    return (
      from === openedBy && status === 'answered' && work?.terminal === run.terminal && work.lastTurn === tracker.turns
    );
  }

  private hasOwnWorktree({ cwd, checkout, openedBy }: SessionRecord): boolean {
    return Boolean(layoutOf(cwd)?.linked) && checkout !== this.sessions.find(openedBy ?? '')?.checkout;
  }
}
