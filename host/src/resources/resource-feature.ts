import { inject, singleton } from 'tsyringe';
import type { Handlers } from '../operations';
import { Sessions, toSession } from '../sessions';
import { Gauge } from './gauge';
import { IdleParking } from './idle-parking';
import { Waker } from './waker';

@singleton()
export class ResourceFeature {
  constructor(
    @inject(Gauge) private readonly gauge: Gauge,
    @inject(IdleParking) private readonly parking: IdleParking,
    @inject(Waker) private readonly waker: Waker,
    @inject(Sessions) private readonly sessions: Sessions,
  ) {}

  readonly handlers = {
    'resources.list': () => this.gauge.read(),

    'sessions.pin': ({ session, pinned }) => {
      const { id } = this.sessions.get(session);
      this.sessions.setFacets(id, { pinned });
      return toSession(this.sessions.get(id));
    },
  } satisfies Handlers;

  start(): void {
    this.parking.start();
    this.waker.start();
  }
}
