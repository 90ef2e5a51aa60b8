import { inject, singleton } from 'tsyringe';
import { LOG, type Log } from '../log';
import { hasProcess, isInMidTurn, Sessions } from '../sessions';
import { Settings } from '../settings';
import { SleepInhibitor } from './sleep-inhibitor';

/** Keeps the machine from sleeping while any turn is open. */
@singleton()
export class KeepAwake {
  private readonly inMidTurn = new Set<string>();
  private readonly inhibitor = new SleepInhibitor((problem) => this.warnOnce(problem));
  private hasWarned = false;

  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Settings) private readonly settings: Settings,
    @inject(LOG) private readonly log: Log,
  ) {}

  start(): void {
    for (const { id } of this.sessions.all()) this.review(id);
    this.sessions.onChanged(({ id }) => this.review(id));
    this.sessions.onRemoved((id) => this.review(id));
    this.settings.onChanged(() => this.apply());
  }

  private review(id: string): void {
    const record = this.sessions.find(id);
    const isOpen = record !== undefined && hasProcess(record) && isInMidTurn(record);
    if (isOpen === this.inMidTurn.has(id)) return;
    if (isOpen) this.inMidTurn.add(id);
    else this.inMidTurn.delete(id);
    this.apply();
  }

  private apply(): void {
    if (this.inMidTurn.size > 0 && this.settings.get('desktop.keepAwake')) this.inhibitor.hold();
    else this.inhibitor.release();
  }

  private warnOnce(problem: string): void {
    if (!this.hasWarned) this.log.warn({ problem }, 'the machine cannot be kept awake');
    this.hasWarned = true;
  }
}
