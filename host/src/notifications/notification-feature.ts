import os from 'node:os';
import { setTimeout as delay } from 'node:timers/promises';
import { messageOf, type SessionNotification } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { LOG, type Log } from '../log';
import type { Handlers } from '../operations';
import { Sessions, toSession } from '../sessions';
import { Settings } from '../settings';
import { DesktopNotifier } from './desktop-notifier';
import { Notifications } from './notifications';
import { Presence } from './presence';
import { UserCommand } from './user-command';

/** A notifier that still runs after this long is showing its notification. */
const NOTIFIER_FAILS_WITHIN_MS = 2000;

const sample = (): SessionNotification => ({
  ...{ id: 'test', kind: 'finished', session: 'test', name: 'Test', project: os.homedir(), provider: 'test' },
  detail: 'This is how Belay tells you.',
  at: Date.now(),
});

@singleton()
export class NotificationFeature {
  constructor(
    @inject(Notifications) private readonly notifications: Notifications,
    @inject(Presence) private readonly presence: Presence,
    @inject(DesktopNotifier) private readonly notifier: DesktopNotifier,
    @inject(UserCommand) private readonly command: UserCommand,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Settings) private readonly settings: Settings,
    @inject(LOG) private readonly log: Log,
  ) {}

  readonly handlers = {
    'notifications.list': () => this.notifications.list(),

    'notifications.watch': (report, { signal }) => {
      this.presence.report(report, signal);
      return {};
    },

    'notifications.test': async () => {
      const shown = Promise.race([this.showOnDesktop(sample()), delay(NOTIFIER_FAILS_WITHIN_MS)]);
      const outcomes = await Promise.allSettled([shown, this.command.send(sample())]);
      return { problems: outcomes.flatMap((each) => (each.status === 'rejected' ? messageOf(each.reason) : [])) };
    },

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

  start(): void {
    const warn = (error: unknown) => this.log.warn({ problem: messageOf(error) }, 'a notification was not passed on');
    this.notifications.onRaised(({ notification, window }) => {
      if (window === null) this.showOnDesktop(notification).catch(warn);
      this.command.send(notification).catch(warn);
    });
    this.notifications.onWithdrawn((session) => this.notifier.withdraw(session));
    this.notifications.start();
  }

  private async showOnDesktop(notification: SessionNotification): Promise<void> {
    if (this.settings.get('notifications.desktop')) await this.notifier.show(notification);
  }
}
