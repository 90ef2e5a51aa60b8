import { setTimeout as delay } from 'node:timers/promises';
import { isRunning, type Session } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { LOG, type Log } from '../log';
import {
  applyFindings,
  obstacleTo,
  Sessions,
  toSession,
  type Echo,
  type QueuedPrompt,
  type SessionRecord,
} from '../sessions';
import { Deliveries } from './deliveries';
import { Typist } from './typist';

/** The pause before another look, when a fresh one disagreed with the card or a person had just typed. */
const LOOK_AGAIN_MS = 250;
/** The waits for a turn to start. After each but the last, Enter is repeated if the text still stands in the box. */
const CONFIRMATION_WAITS_MS = [1500, 2500, 4000, 12_000];

type Sent = NonNullable<QueuedPrompt['sent']>;

/** Works through each session's queue. A prompt is typed once: where its arrival cannot be known, it fails. */
@singleton()
export class Courier {
  private readonly working = new Set<string>();

  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Deliveries) private readonly deliveries: Deliveries,
    @inject(Typist) private readonly typist: Typist,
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
    if (sent) return () => this.confirm(id, prompt, sent);
    return obstacleTo(record.tracker) ? undefined : () => this.send(record, prompt);
  }

  private async send(record: SessionRecord, prompt: QueuedPrompt): Promise<void> {
    const { id, run } = record;
    // Stored first: a host that dies in between must take the prompt for typed, and never type it again.
    const commit = (echo: Echo | undefined) => {
      const { queue, tracker } = this.sessions.get(id);
      if (!queue.includes(prompt)) return false;
      this.replace(id, prompt, {
        ...prompt,
        status: 'sent',
        sent: { at: Date.now(), terminal: run.terminal, turns: tracker.turns, echo },
      });
      return true;
    };
    if (!(await this.typist.type(record, prompt, commit))) await delay(LOOK_AGAIN_MS);
  }

  private async confirm(id: string, prompt: QueuedPrompt, sent: Sent): Promise<void> {
    const isSameRun = () => this.sessions.get(id).run.terminal === sent.terminal;
    const started = ({ turns, state, guess }: Session) => {
      const isWorking =
        (state === 'busy' && !guess) || (state === 'waiting' && this.sessions.get(id).tracker.turn !== null);
      return turns > sent.turns || (isWorking && isSameRun());
    };
    let session = toSession(this.sessions.get(id));
    for (const [round, waitMs] of CONFIRMATION_WAITS_MS.entries()) {
      if (started(session) || !isRunning(session) || !isSameRun()) break;
      if (round > 0) await this.typist.pressEnterAgain(this.sessions.get(id), sent.at);
      session = await this.sessions.until(id, (each) => started(each) || !isRunning(each), AbortSignal.timeout(waitMs));
      if (!started(session) && isRunning(session) && isSameRun()) session = await this.countMissedTurn(id, sent);
    }
    this.deliveries.settle(id, prompt, started(session) ? 'delivered' : 'failed');
  }

  /** A screen is read ten times a second, so a quick answer may never show as work. */
  private async countMissedTurn(id: string, { echo, turns }: Sent): Promise<Session> {
    const wasTaken = echo && (await this.typist.sawTaken(this.sessions.get(id), echo));
    const record = this.sessions.get(id);
    if (!wasTaken || record.tracker.turns > turns) return toSession(record);
    const at = Date.now();
    const counted = applyFindings(record, [
      { source: 'note', at, text: 'a prompt was taken, and its turn was too short to be seen' },
      { source: 'silence', at, missedTurn: true },
    ]);
    return toSession(this.sessions.put(counted));
  }

  private replace(id: string, prompt: QueuedPrompt, next: QueuedPrompt): void {
    this.sessions.update(id, ({ queue }) => ({
      queue: queue.map((each) => (each.id === prompt.id ? next : each)),
    }));
  }
}
