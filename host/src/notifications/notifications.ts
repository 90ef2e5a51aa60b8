import { isDeepStrictEqual } from 'node:util';
import { NOTIFICATIONS_TOPIC, type OutputOf, type SessionNotification } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Emitter } from '../base';
import { Sessions, type SessionRecord } from '../sessions';
import { storageTrouble } from '../store';
import { Topics } from '../topics';
import { eventsOf, newsOf, type Events } from './news';
import { NotificationTable } from './notification-table';
import { Presence } from './presence';

/** A dialog that answers itself, or a pause before the next queued prompt, is over sooner than this. */
const SETTLE_MS = 500;
/** A new host waits for the windows to come back, or it would take every session for unwatched. */
const RECONNECT_MS = 2000;

const NO_EVENTS: Events = { dialog: null, turn: null, crash: null };

/** Decides once for each event, for all windows, whether someone is told, and when that is withdrawn. */
@singleton()
export class Notifications {
  private readonly raised = new Emitter<{ notification: SessionNotification; window: string | null }>();
  private readonly withdrawn = new Emitter<string>();
  readonly onRaised = this.raised.listen;
  /** Gives the session whose notification no longer stands. */
  readonly onWithdrawn = this.withdrawn.listen;

  private readonly settling = new Map<string, { events: Events; timer: NodeJS.Timeout }>();
  private windowsBackAt = 0;

  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(NotificationTable) private readonly table: NotificationTable,
    @inject(Presence) private readonly presence: Presence,
    @inject(Topics) private readonly topics: Topics,
  ) {}

  start(): void {
    this.windowsBackAt = performance.now() + RECONNECT_MS;
    for (const record of this.sessions.all()) {
      this.takeOver(record);
      this.review(record.id);
    }
    this.sessions.onChanged(({ id }) => this.persistently(id, () => this.review(id)));
    this.presence.onChanged((id) => this.persistently(id, () => this.review(id)));
    this.sessions.onRemoved((id) => {
      if (this.table.find(id)?.open) this.tellWithdrawn(id);
      this.table.forget(id);
    });
  }

  list(): OutputOf<'notifications.list'> {
    const standing = this.sessions.all().flatMap((record) => {
      const open = this.table.find(record.id)?.open;
      const news = open && newsOf(record);
      return news ? { ...news, id: open.id, window: open.window } : [];
    });
    return standing.sort((a, b) => a.at - b.at);
  }

  /** What cannot be stored now is looked at again, so that it is told late rather than never. */
  private persistently(id: string, step: () => void): void {
    try {
      step();
    } catch (error) {
      if (!storageTrouble(error)) throw error;
      setTimeout(() => this.persistently(id, () => this.review(id)), SETTLE_MS);
    }
  }

  private takeOver(record: SessionRecord): void {
    const [events, before] = [eventsOf(record), this.table.find(record.id)];
    // What a session did before it was first followed is not news.
    if (!before) return this.table.put(record.id, { judged: events });
    // A new host counts a dialog on the screen again. It is the same one, since no key got through meanwhile.
    const { judged, open } = before;
    const { dialog } = events;
    if (!judged.dialog || !dialog) return;
    const stillOpen = open?.event === judged.dialog ? { ...open, event: dialog } : open;
    this.table.put(record.id, { judged: { ...judged, dialog }, open: stillOpen });
  }

  private review(id: string): void {
    const record = this.sessions.find(id);
    if (!record) return;
    if (!this.table.find(id)) this.table.put(id, { judged: NO_EVENTS });
    const { judged = NO_EVENTS, open } = this.table.find(id) ?? {};
    if (open && open.event !== this.worthTelling(record)?.id) {
      this.table.put(id, { judged });
      this.tellWithdrawn(id);
    }
    const events = eventsOf(record);
    const settling = this.settling.get(id);
    if (isDeepStrictEqual(events, settling?.events ?? judged)) return;
    clearTimeout(settling?.timer);
    const timer = setTimeout(
      () => this.persistently(id, () => this.judge(id)),
      Math.max(SETTLE_MS, this.windowsBackAt - performance.now()),
    );
    this.settling.set(id, { events, timer });
  }

  /** Stored before anyone is told: a host that dies in between loses a notification rather than repeat one. */
  private judge(id: string): void {
    this.settling.delete(id);
    const [record, before] = [this.sessions.find(id), this.table.find(id)];
    if (!record || !before) return;
    const judged = eventsOf(record);
    const notification = this.worthTelling(record);
    if (!notification || Object.values(before.judged).includes(notification.id))
      return this.table.put(id, { ...before, judged });
    const window = this.presence.foremost();
    this.table.put(id, { judged, open: { id: notification.id, event: notification.id, window } });
    this.topics.outdate(NOTIFICATIONS_TOPIC);
    this.raised.emit({ notification, window });
  }

  private worthTelling(record: SessionRecord): SessionNotification | undefined {
    return record.facets?.muted || this.presence.isWatched(record.id) ? undefined : newsOf(record);
  }

  private tellWithdrawn(id: string): void {
    this.topics.outdate(NOTIFICATIONS_TOPIC);
    this.withdrawn.emit(id);
  }
}
