import { BelayError } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Deliveries } from '../delivery';
import type { Handlers } from '../operations';
import { Sessions } from '../sessions';
import { Continuations } from './continuations';
import { ScheduleTable } from './schedule-table';
import { Scheduler } from './scheduler';

const MAX_SCHEDULED = 50;
/** A time that is given to the minute, and means now, lies this far back at most. */
const JUST_NOW_MS = 60_000;

@singleton()
export class ScheduleFeature {
  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Scheduler) private readonly scheduler: Scheduler,
    @inject(ScheduleTable) private readonly table: ScheduleTable,
    @inject(Continuations) private readonly continuations: Continuations,
    @inject(Deliveries) private readonly deliveries: Deliveries,
  ) {}

  readonly handlers = {
    'schedule.add': ({ session: reference, text, at }) => {
      const { id: session, name } = this.sessions.get(reference);
      this.deliveries.checkReachable(session);
      if (at < Date.now() - JUST_NOW_MS)
        throw new BelayError('invalid_input', `${new Date(at).toLocaleString()} has passed. Give a later time.`);
      if (this.table.waiting(session).length >= MAX_SCHEDULED)
        throw new BelayError('too_large', `"${name}" has ${MAX_SCHEDULED} prompts scheduled. Cancel some first.`);
      return { id: this.scheduler.add({ session, text, at, afterTurn: null }), text, at, kind: 'prompt' as const };
    },

    'schedule.list': ({ session }) => this.table.waiting(this.sessions.get(session).id),

    'schedule.cancel': ({ session: reference, id }) => {
      const { id: session, name } = this.sessions.get(reference);
      const appointment = this.table.waiting(session).find((each) => each.id === id);
      if (!appointment) {
        const wayOut = `If its time has come, \`belay queue ${session}\` shows it.`;
        throw new BelayError('not_found', `"${name}" has no scheduled prompt ${id}. ${wayOut}`);
      }
      this.scheduler.cancel(appointment);
      return {};
    },
  } satisfies Handlers;

  start(): void {
    // First, so that a continuation is dropped if a turn ran while no host did.
    this.continuations.start();
    this.scheduler.start();
  }
}
