import { screenOf, type Screen, type Verdict } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { KeyedQueue } from '../base';
import { KeeperLink } from '../keeper';
import { Kernel } from '../kernel';
import type { SessionRecord } from '../sessions';
import { ECHO_TIMEOUT_MS } from './key-steps';

/** A person's key may not show on the screen yet for this long, and they may well be about to press another. */
export const HANDS_OFF_MS = 700;

export interface Look {
  screen: Screen;
  verdict: Verdict | null;
  bracketedPaste: boolean;
  /** When a person last typed. */
  typedAt: number;
  /** The last that a write left. An older keeper keeps none. */
  mark?: string;
}

/** The host's own hands and eyes on a terminal. */
@singleton()
export class Keyboard {
  private readonly holds = new KeyedQueue();

  constructor(
    @inject(KeeperLink) private readonly keeper: KeeperLink,
    @inject(Kernel) private readonly kernel: Kernel,
  ) {}

  async look({ run }: SessionRecord): Promise<Look> {
    const { frame, ...rest } = await this.keeper.request('look', { terminal: run.terminal });
    const screen = screenOf(frame);
    // Keys from the future were typed before the clock was set back, and would hold every prompt up until then.
    const typedAt = rest.typedAt > Date.now() ? 0 : rest.typedAt;
    return {
      ...rest,
      typedAt,
      screen,
      verdict: this.kernel.hooks.readiness.read.get(run.provider)?.call(screen) ?? null,
    };
  }

  /** Only inside `withKeysHeld`. It renews the hold, which then lasts until the effect can have shown. */
  async write(record: SessionRecord, data: string, mark?: string): Promise<void> {
    await this.hold(record);
    await this.keeper.request('write', { terminal: record.run.terminal, data, own: true, mark });
  }

  /** Keeps a person's keys, and the host's other users of this terminal, back until `act` is over. */
  withKeysHeld<Result>(record: SessionRecord, act: () => Promise<Result>): Promise<Result> {
    const { terminal } = record.run;
    return this.holds.run(terminal, async () => {
      await this.hold(record);
      try {
        return await act();
      } finally {
        this.keeper.notify('hold', { terminal, forMs: 0 });
      }
    });
  }

  private hold({ run }: SessionRecord): Promise<null> {
    return this.keeper.request('hold', { terminal: run.terminal, forMs: 2 * ECHO_TIMEOUT_MS });
  }
}
