import { setTimeout as delay } from 'node:timers/promises';
import { inject, singleton } from 'tsyringe';
import { Controls } from '../control';
import { LOG, type Log } from '../log';
import { hasNativeRoute, obstacleFor, obstacleTo, Sessions } from '../sessions';
import type { QueuedPrompt, SessionRecord } from '../sessions';
import { Confirmations } from './confirmations';
import { Deliveries } from './deliveries';
import { NativeRoutes } from './native-routes';
import { Typist, type Traces } from './typist';

/** The pause before another look, when a fresh one disagreed with the card or a person had just typed. */
const LOOK_AGAIN_MS = 250;

/** Works through each session's queue. A prompt is sent once: where its arrival cannot be known, it fails. */
@singleton()
export class Courier {
  private readonly working = new Set<string>();

  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Deliveries) private readonly deliveries: Deliveries,
    @inject(Controls) private readonly controls: Controls,
    @inject(Typist) private readonly typist: Typist,
    @inject(NativeRoutes) private readonly native: NativeRoutes,
    @inject(Confirmations) private readonly confirmations: Confirmations,
    @inject(LOG) private readonly log: Log,
  ) {}

  start(): void {
    // Whatever stands in a prompt's way is part of the session, so its going away is a change.
    this.sessions.onChanged(({ id, queue }) => queue.length > 0 && queueMicrotask(() => void this.work(id)));
    for (const { id } of this.sessions.all()) void this.work(id);
  }

  private async work(id: string): Promise<void> {
    if (this.working.has(id)) return;
    this.working.add(id);
    for (let step = this.nextStep(id); step; step = this.nextStep(id)) {
      await step().catch((err: unknown) => {
        this.log.warn({ err, session: id }, 'a delivery was held up');
        return delay(4 * LOOK_AGAIN_MS);
      });
    }
    this.working.delete(id);
  }

  private nextStep(id: string): (() => Promise<void>) | undefined {
    const record = this.sessions.find(id);
    const prompt = record?.queue.find(({ status }) => status !== 'failed');
    if (!record || !prompt) return undefined;
    const { sent } = prompt;
    if (sent?.attempt && !sent.attempt.isOver) return () => this.native.follow(id, prompt);
    if (sent) return () => this.confirmations.settle(id, prompt, sent);
    if (obstacleFor(record, prompt)) return undefined;

    if (!hasNativeRoute(record, prompt)) return () => this.type(record, prompt);
    if (!this.controls.rungOf(record).typesFirst) return () => this.native.send(record, prompt);
    return () => (obstacleTo(record.tracker) ? this.passDraft(record, prompt) : this.type(record, prompt));
  }

  /** What the card shows may be a command on its way out, after which the prompt can be typed. */
  private async passDraft({ id }: SessionRecord, prompt: QueuedPrompt): Promise<void> {
    const stands = await this.typist.showsRestingDraft(this.sessions.get(id));
    const record = this.sessions.get(id);
    if (stands && record.queue.includes(prompt) && !obstacleFor(record, prompt)) await this.native.send(record, prompt);
    else await delay(LOOK_AGAIN_MS);
  }

  private async type(record: SessionRecord, prompt: QueuedPrompt): Promise<void> {
    const commit = (traces: Traces) => {
      const { queue, tracker } = this.sessions.get(record.id);
      if (!queue.includes(prompt)) return false;
      this.deliveries.markSent({ ...record, tracker }, prompt, traces);
      return true;
    };
    const progress = await this.typist.type(record, prompt, commit);
    if (progress === 'withheld') await delay(LOOK_AGAIN_MS);
    else if (prompt.isCommand && progress === 'entered') await this.confirmations.settleCommand(record.id, prompt);
  }
}
