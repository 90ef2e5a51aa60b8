import { inject, singleton } from 'tsyringe';
import type { Handlers } from '../operations';
import { Sessions, toSession } from '../sessions';

@singleton()
export class NotificationFeature {
  constructor(@inject(Sessions) private readonly sessions: Sessions) {}

  readonly handlers = {
    'sessions.mute': ({ session, muted }) => {
      const { id } = this.sessions.get(session);
      this.sessions.setFacets(id, { muted });
      return toSession(this.sessions.get(id));
    },

    'sessions.markUnread': ({ session }) => {
      this.sessions.update(this.sessions.get(session).id, ({ tracker }) => ({ readTurns: tracker.turns - 1 }));
      return {};
    },
  } satisfies Handlers;

  start(): void {}
}
