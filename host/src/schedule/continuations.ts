import type { Session } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { promptTexts } from '../agent-text';
import { Deliveries } from '../delivery';
import { Sessions, toSession } from '../sessions';
import { Settings } from '../settings';
import { ScheduleTable } from './schedule-table';
import { Scheduler } from './scheduler';

/** A provider's clock and this machine's need not agree, and a try that is too early costs another turn. */
const AFTER_RESET_MS = 2 * 60_000;

/** Keeps one continuation for each session that a usage limit has stopped, for as long as nothing else has happened. */
@singleton()
export class Continuations {
  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Scheduler) private readonly scheduler: Scheduler,
    @inject(ScheduleTable) private readonly table: ScheduleTable,
    @inject(Deliveries) private readonly deliveries: Deliveries,
    @inject(Settings) private readonly settings: Settings,
  ) {}

  start(): void {
    this.sessions.onChanged((session) => this.follow(session));
    for (const record of this.sessions.all()) this.follow(toSession(record));
  }

  private follow(session: Session): void {
    const { id, turns, limit, parkedBy, asShell, project } = session;
    const resetsAt = parkedBy === 'user' || asShell || limit?.continuesItself ? null : (limit?.resetsAt ?? null);
    const earlier = this.table.continuationOf(id);
    const isForThisTurn = earlier?.afterTurn === turns;
    if (earlier && (resetsAt === null || !isForThisTurn)) {
      if (earlier.delivery) this.deliveries.withdraw(id, earlier.delivery);
      if (earlier.waits || !isForThisTurn) this.scheduler.remove(earlier);
    }
    if (resetsAt === null || isForThisTurn || !this.settings.get('limits.continue', { project })) return;

    const text = promptTexts[this.settings.get('agents.language')].continuation;
    const continuation = { session: id, text, at: resetsAt + AFTER_RESET_MS, afterTurn: turns };
    // A continuation that met the limit again, with its reset long past, would otherwise repeat without end.
    const isFutile = earlier?.delivery && continuation.at <= Date.now();
    if (isFutile) this.table.add({ ...continuation, id: earlier.id, waits: 0 });
    else this.scheduler.add(continuation);
  }
}
