import type { Session } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { KeyedQueue } from '../base';
import { Kernel } from '../kernel';
import { LOG, type Log } from '../log';
import { hasProcess, Sessions, toSession } from '../sessions';
import { ConversationUsage } from '../usage';

/** The waits before each look at a CLI's records. It may write a response's last figures just after its turn. */
const LOOKS_MS = [700, 3000];

/** Changes whenever the model may have answered. */
const signOfSpending = ({ conversationId, state, turns, tool, meter }: Session) =>
  JSON.stringify([conversationId, state, turns, tool, meter.context]);

/** Keeps the ledger's figure on each card whose CLI does not tell its own cost. */
@singleton()
export class CostFollower {
  private readonly signs = new Map<string, string>();
  private readonly timers = new Map<string, { timer: NodeJS.Timeout; look: number }>();
  private readonly reads = new KeyedQueue();

  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(ConversationUsage) private readonly usage: ConversationUsage,
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(LOG) private readonly log: Log,
  ) {}

  start(): void {
    this.sessions.onChanged((session) => this.follow(session));
    this.sessions.onRemoved((id) => this.signs.delete(id));
    for (const record of this.sessions.all().filter(hasProcess)) this.follow(toSession(record));
  }

  private follow(session: Session): void {
    const sign = signOfSpending(session);
    if (sign === this.signs.get(session.id) || !this.kernel.plugins.get(session.provider)?.rungs.usage) return;
    this.signs.set(session.id, sign);
    // A first look that is already due is not put off, so that steady work still shows.
    if (this.timers.get(session.id)?.look !== 0) this.lookLater(session.id, 0);
  }

  private lookLater(id: string, look: number): void {
    clearTimeout(this.timers.get(id)?.timer);
    if (look === LOOKS_MS.length) return void this.timers.delete(id);
    const timer = setTimeout(() => {
      this.lookLater(id, look + 1);
      this.reads
        .run(id, () => this.read(id))
        .catch((err: unknown) => this.log.warn({ err, session: id }, 'a cost was not read'));
    }, LOOKS_MS[look]);
    this.timers.set(id, { timer, look });
  }

  private async read(id: string): Promise<void> {
    const record = this.sessions.find(id);
    if (!record?.conversationId || record.readings?.measured?.costUsd) return;
    const { provider, conversationId } = record;
    const {
      costUsd: usd,
      estimated: estimate,
      unpricedModels,
      credits,
    } = await this.usage.of({ provider, conversationId });
    if (this.sessions.find(id)?.conversationId !== conversationId) return;
    const isRecorded = usd !== null || credits !== null || unpricedModels.length > 0;
    const recordedCost = isRecorded ? { usd, estimate, unpricedModels, credits } : undefined;
    this.sessions.update(id, ({ readings }) => ({ readings: { ...readings, recordedCost } }));
  }
}
