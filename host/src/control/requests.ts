import { BelayError, type Order } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { oneLine } from '../base';
import { hasProcess, Sessions, type SessionRecord } from '../sessions';
import { Controls } from './controls';
import { Orders } from './orders';

/** A module loads a moment after its CLI's prompt shows, and takes a second to find a host that has restarted. */
const ARRIVAL_MS = 6000;
/** For everything but a side question, which waits on the model. */
const PROMPTLY_MS = 15_000;

type Request = Exclude<Order, { type: 'prompt' }>;

/** Orders that a caller waits for. Each ends in the module's answer, or in an error that says why not. */
@singleton()
export class Requests {
  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Controls) private readonly controls: Controls,
    @inject(Orders) private readonly orders: Orders,
  ) {}

  async make(
    record: SessionRecord,
    order: Request,
    { timeoutMs = PROMPTLY_MS, signal }: { timeoutMs?: number; signal?: AbortSignal } = {},
  ): Promise<string> {
    const { id, name } = record;
    const provider = this.controls.providerName(record);
    this.controls.require(record, order.type);
    if (!hasProcess(record))
      throw new BelayError('wrong_state', `"${name}" is not running. \`belay resume ${id}\` starts it again.`);
    await this.sessions.until(id, () => this.orders.isListening(id), AbortSignal.timeout(ARRIVAL_MS));

    const over = new AbortController();
    const timer = setTimeout(() => over.abort(), timeoutMs);
    signal?.addEventListener('abort', () => over.abort());
    const { outcome, text } = await this.orders.give(id, order, { signal: over.signal });
    clearTimeout(timer);
    switch (outcome) {
      case 'done':
        return text;
      case 'later':
      case 'refused':
        throw new BelayError('wrong_state', `${provider} refused: ${oneLine(text) || 'it is busy. Try again.'}`);
      case 'missed':
        throw new BelayError(
          'wrong_state',
          `Belay's module in "${name}" is not listening. ${provider} may still be starting, or run with its plugins switched off.`,
        );
      case 'unknown':
        throw new BelayError('timeout', `"${name}" did not confirm this. ${oneLine(text) || 'Look at its terminal.'}`);
    }
  }
}
