import { BelayError, type Keystroke } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { KeyedQueue } from '../base';
import { Kernel } from '../kernel';
import { isInMidTurn, Sessions, type SessionRecord } from '../sessions';
import { Controls } from './controls';
import { pressThrough } from './key-steps';
import { Keyboard } from './keyboard';
import { Orders } from './orders';

/** A CLI ends its tools first, and one that tells nobody is believed only after a pause. */
const STOPPING_MS = 15_000;
/** Time for a dialog to close by itself once its turn is stopped. */
const DIALOG_MS = 1500;

/** Stops a turn: through the module where one listens, and otherwise with the CLI's own keys. */
@singleton()
export class Interrupter {
  private readonly interrupts = new KeyedQueue();

  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(Controls) private readonly controls: Controls,
    @inject(Orders) private readonly orders: Orders,
    @inject(Keyboard) private readonly keyboard: Keyboard,
  ) {}

  /** Resolves with whether a turn was running, once it has ended. */
  async interrupt(record: SessionRecord): Promise<boolean> {
    const { id, name } = record;
    this.controls.require(record, 'interrupt');
    // Bound to this turn, since a queued prompt starts the next one at once.
    const isOver = () => {
      const now = this.sessions.get(id);
      return !isInMidTurn(now) || now.tracker.turns > record.tracker.turns;
    };
    if (isOver()) return false;

    await this.interrupts.run(id, async () => {
      if (isOver()) return;
      const ends = (withinMs: number) => this.sessions.until(id, isOver, AbortSignal.timeout(withinMs));
      if (await this.byOrder(record)) {
        // A dialog can outlive the order, and hold the turn open until it is closed.
        if ((await ends(DIALOG_MS)).state === 'waiting' && !isOver()) await this.byKeys(record, isOver);
      } else if (!(await this.byKeys(record, isOver))) return;
      await ends(STOPPING_MS);
    });
    if (isOver()) return true;
    throw new BelayError('timeout', `"${name}" has not stopped. Look at its terminal: \`belay attach ${id}\`.`);
  }

  private async byOrder(record: SessionRecord): Promise<boolean> {
    if (!this.controls.obeys(record, 'interrupt')) return false;
    const signal = AbortSignal.timeout(STOPPING_MS);
    const { outcome } = await this.orders.give(record.id, { type: 'interrupt' }, { signal });
    return outcome === 'done' || outcome === 'unknown';
  }

  private byKeys(record: SessionRecord, isOver: () => boolean): Promise<boolean> {
    const nextKey = async (): Promise<Keystroke | undefined> => {
      const { screen, verdict } = await this.keyboard.look(record);
      // At an idle prompt the same key may clear a draft or rewind the conversation.
      if (isOver() || verdict?.state === 'ready') return undefined;
      return this.kernel.hooks.control.interrupt.get(record.run.provider)?.promise(screen);
    };
    return this.keyboard.withKeysHeld(record, () => pressThrough(nextKey, (keys) => this.keyboard.write(record, keys)));
  }
}
