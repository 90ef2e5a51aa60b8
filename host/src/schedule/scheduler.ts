import { inject, singleton } from 'tsyringe';
import { oneLine, shortId } from '../base';
import { Deliveries } from '../delivery';
import { LOG, type Log } from '../log';
import { Sessions } from '../sessions';
import { DATABASE, type Database } from '../store';
import { ScheduleTable, type Appointment } from './schedule-table';

/** A timer stands still while the machine sleeps, so the clock is looked at this often. It is also the worst delay. */
const LOOK_AT_CLOCK_MS = 10_000;
const PREVIEW_LENGTH = 200;

/** Moves each scheduled prompt into its session's queue when its time has come, and shows the rest on the cards. */
@singleton()
export class Scheduler {
  private timer: NodeJS.Timeout | undefined;

  constructor(
    @inject(ScheduleTable) private readonly table: ScheduleTable,
    @inject(Deliveries) private readonly deliveries: Deliveries,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(DATABASE) private readonly database: Database,
    @inject(LOG) private readonly log: Log,
  ) {}

  start(): void {
    this.queueDue();
  }

  add(appointment: Pick<Appointment, 'session' | 'text' | 'at' | 'afterTurn'>): string {
    const id = shortId();
    this.change(appointment.session, () => this.table.add({ ...appointment, id, waits: 1 }));
    this.wakeIn(0);
    return id;
  }

  cancel(appointment: Appointment): void {
    this.change(appointment.session, () => this.table.end(appointment));
  }

  /** As if it had never been made. */
  remove({ session, id }: Appointment): void {
    this.change(session, () => this.table.remove(id));
  }

  private queueDue(): void {
    const now = Date.now();
    const waiting = this.table.waiting();
    for (const due of waiting.filter(({ at }) => at <= now)) {
      try {
        this.change(due.session, () => this.table.end(due, this.deliveries.add(due.session, due.text).id));
      } catch (err) {
        this.log.warn({ err, session: due.session }, 'a scheduled prompt could not be queued yet');
      }
    }
    const next = waiting.find(({ at }) => at > now)?.at ?? Infinity;
    if (waiting.length > 0) this.wakeIn(Math.min(next - now, LOOK_AT_CLOCK_MS));
  }

  private wakeIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.queueDue(), ms);
  }

  private change(session: string, write: () => void): void {
    this.database.transaction(() => {
      write();
      const scheduled = this.table
        .waiting(session)
        .map(({ id, text, at, kind }) => ({ id, at, kind, text: oneLine(text.slice(0, PREVIEW_LENGTH)) }));
      this.sessions.setFacets(session, { scheduled });
    })();
  }
}
