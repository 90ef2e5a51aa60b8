import { inject, singleton } from 'tsyringe';
import { DAY_MS } from '../base';
import { Keyboard } from '../control';
import { LOG, type Log } from '../log';
import { Presence } from '../notifications';
import { Providers } from '../providers';
import { Errands } from '../relay';
import { Closer, hasProcess, obstacleTo, Sessions, toSession, type SessionRecord } from '../sessions';
import { Settings } from '../settings';

/** What keeps an agent that is overdue can end without a change to its session, so it is looked at this often. */
const LOOK_AGAIN_MS = 60_000;
/** A timer cannot be set for much longer. */
const LONGEST_WAIT_MS = DAY_MS;

/** Parks agents that nobody has wanted for a while, where a resume brings back all there was. */
@singleton()
export class IdleParking {
  private readonly timers = new Map<string, NodeJS.Timeout>();
  /** When each session was last looked at or typed in. */
  private readonly wantedAt = new Map<string, number>();
  /** Who wanted what before this is not known. */
  private readonly startedAt = Date.now();

  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Closer) private readonly closer: Closer,
    @inject(Keyboard) private readonly keyboard: Keyboard,
    @inject(Presence) private readonly presence: Presence,
    @inject(Errands) private readonly errands: Errands,
    @inject(Providers) private readonly providers: Providers,
    @inject(Settings) private readonly settings: Settings,
    @inject(LOG) private readonly log: Log,
  ) {}

  start(): void {
    const planAll = () => this.sessions.all().forEach(({ id }) => this.plan(id));
    this.settings.onChanged((key) => key === 'resources.parkIdleMinutes' && planAll());
    this.providers.onChanged(planAll);
    this.sessions.onChanged(({ id }) => this.plan(id));
    this.sessions.onRemoved((id) => this.wantedAt.delete(id));
    this.presence.onChanged((id) => {
      this.wantedAt.set(id, Date.now());
      this.plan(id);
    });
  }

  /** Nothing for a session that is not idle, or where the setting is off. */
  private dueAt(record: SessionRecord | undefined): number | undefined {
    if (record?.tracker.conclusion.state !== 'ready') return undefined;
    const minutes = this.settings.get('resources.parkIdleMinutes', { project: record.project });
    if (minutes === 0) return undefined;
    return Math.max(record.tracker.since, this.wantedAt.get(record.id) ?? 0, this.startedAt) + minutes * 60_000;
  }

  private plan(id: string, { atLeastMs = 0 } = {}): void {
    clearTimeout(this.timers.get(id));
    this.timers.delete(id);
    const dueAt = this.dueAt(this.sessions.find(id));
    if (dueAt === undefined) return;
    const waitMs = Math.min(Math.max(dueAt - Date.now(), atLeastMs), LONGEST_WAIT_MS);
    const consider = () =>
      this.consider(id).catch((err: unknown) => this.log.warn({ err, session: id }, 'an idle agent was not parked'));
    this.timers.set(
      id,
      setTimeout(() => void consider(), waitMs),
    );
  }

  private async consider(id: string): Promise<void> {
    const record = this.sessions.find(id);
    if (!record || !this.canBeSpared(record)) return this.plan(id, { atLeastMs: LOOK_AGAIN_MS });
    // The card can lag behind a key that has just been pressed.
    const { verdict, typedAt } = await this.keyboard.look(record);
    this.wantedAt.set(id, Math.max(typedAt, this.wantedAt.get(id) ?? 0));
    const now = this.sessions.find(id);
    if (!now || (this.dueAt(now) ?? Infinity) > Date.now()) return this.plan(id);
    if (!this.canBeSpared(now) || obstacleTo(now.tracker, verdict)) return this.plan(id, { atLeastMs: LOOK_AGAIN_MS });
    await this.closer.close(id, 'idle');
  }

  private canBeSpared(record: SessionRecord): boolean {
    const { id, pinned, queue, scheduled, limit, guess } = toSession(record);
    const isWanted = pinned || this.presence.isWatched(id) || this.errands.involves(id);
    const hasWorkAhead = queue.length > 0 || scheduled.length > 0 || limit?.continuesItself;
    const isAtEmptyPrompt = hasProcess(record) && !record.run.parkedBy && !guess && !obstacleTo(record.tracker);
    return isAtEmptyPrompt && !isWanted && !hasWorkAhead && this.canResume(record);
  }

  /** A CLI may have nothing to resume for a conversation in which no turn has finished. */
  private canResume({ provider, run, conversationId, tracker }: SessionRecord): boolean {
    const { agent, accepts } = this.providers.known?.find(({ id }) => id === provider) ?? {};
    const resumes = agent === true && run.provider === provider && accepts?.includes('resume') === true;
    return resumes && conversationId !== null && tracker.turns > 0;
  }
}
