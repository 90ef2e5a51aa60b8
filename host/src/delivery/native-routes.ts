import { setTimeout as delay } from 'node:timers/promises';
import { inject, singleton } from 'tsyringe';
import { Accounts } from '../accounts';
import { Controls, Keyboard, Orders, type Fate } from '../control';
import { Home } from '../home';
import { Kernel } from '../kernel';
import { LOG, type Log } from '../log';
import { digestOf, obstacleFor, Sessions, type QueuedPrompt, type SessionRecord } from '../sessions';
import { Deliveries } from './deliveries';
import { asPlainPrompt } from './prompt-text';

/** The pause after a module has said that its CLI is busy, which the card has yet to show. */
const LATER_MS = 1000;
const UNSENT = { status: 'queued', sent: undefined } as const;

/** Gets a prompt into a CLI without keys: through its module, or through a queue of its own. */
@singleton()
export class NativeRoutes {
  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Deliveries) private readonly deliveries: Deliveries,
    @inject(Controls) private readonly controls: Controls,
    @inject(Orders) private readonly orders: Orders,
    @inject(Keyboard) private readonly keyboard: Keyboard,
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(Accounts) private readonly accounts: Accounts,
    @inject(Home) private readonly home: Home,
    @inject(LOG) private readonly log: Log,
  ) {}

  async send(record: SessionRecord, prompt: QueuedPrompt): Promise<void> {
    const text = asPlainPrompt(prompt.text).trimEnd();
    const attempt = this.controls.obeys(record, 'prompt') ? this.orders.newAttempt(record.id) : undefined;
    if (!attempt) return this.handOver(record, prompt, text);
    const sent = this.deliveries.markSent(record, prompt, { attempt });
    await this.conclude(record.id, sent, await this.orders.give(record.id, { type: 'prompt', text }, { attempt }));
  }

  /** For a prompt that an earlier host had sent to a module, or had been about to. */
  async follow(id: string, prompt: QueuedPrompt): Promise<void> {
    const attempt = prompt.sent?.attempt;
    if (attempt) await this.conclude(id, prompt, await this.orders.follow(id, attempt));
  }

  private async conclude(id: string, prompt: QueuedPrompt, { outcome, text }: Fate): Promise<void> {
    const { sent } = prompt;
    if (sent?.attempt && (outcome === 'done' || outcome === 'unknown')) {
      this.deliveries.amend(id, prompt, { sent: { ...sent, attempt: { ...sent.attempt, isOver: true } } });
      return;
    }
    if (outcome === 'refused') this.log.info({ session: id, reason: text }, 'a prompt was refused, and will be typed');
    this.deliveries.amend(id, prompt, { ...UNSENT, mustBeTyped: outcome === 'refused' });
    if (outcome === 'later') await delay(LATER_MS);
  }

  private async handOver({ id, provider, project, options }: SessionRecord, prompt: QueuedPrompt, text: string) {
    const { binary, version, env } = await this.accounts.get({ provider, profile: options.profile, project });
    const { screen } = await this.keyboard.look(this.sessions.get(id));
    const record = this.sessions.get(id);
    const { cwd, memory, conversationId } = record;
    if (!record.queue.includes(prompt) || obstacleFor(record, prompt)) return;
    const queue = this.kernel.hooks.control.queue.get(provider);
    if (queue && binary && conversationId) {
      this.deliveries.markSent(record, prompt, { handedOver: { digest: digestOf(text), hasStarted: false } });
      const context = { sessionId: id, sessionDir: this.home.session(id), cwd, memory, conversationId };
      // After a throw it stays sent, and is confirmed or fails like any other.
      if (await queue.promise(text, { ...context, screen, binary, version, env })) return;
    }
    this.deliveries.amend(id, prompt, { ...UNSENT, mustBeTyped: true });
  }
}
