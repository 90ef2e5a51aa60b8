import { inject, singleton } from 'tsyringe';
import type { Handlers } from '../operations';
import { Sessions, toSession } from '../sessions';

@singleton()
export class ResourceFeature {
  constructor(@inject(Sessions) private readonly sessions: Sessions) {}

  readonly handlers = {
    'sessions.pin': ({ session, pinned }) => {
      const { id } = this.sessions.get(session);
      this.sessions.setFacets(id, { pinned });
      return toSession(this.sessions.get(id));
    },
  } satisfies Handlers;

  start(): void {}
}
