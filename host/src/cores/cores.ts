import os from 'node:os';
import { singleton } from 'tsyringe';
import { TYPING_MS } from '../base';

/** So that nothing waits for good beside someone who never stops typing. */
const MAX_WAIT_MS = 5000;
const LOOK_EVERY_MS = 10;

/**
 * Keeps a core free while a person types. With every core busy, a key waits for the scheduler at each step of its way,
 * and a lower priority would starve the work itself on a machine full of agents.
 */
@singleton()
export class Cores {
  count = os.availableParallelism();
  private inUse = 0;
  private typedAt = -Infinity;

  noteKey(): void {
    this.typedAt = performance.now();
  }

  /** Runs work that takes a core, at once. */
  async use<Result>(work: () => Promise<Result>): Promise<Result> {
    this.inUse++;
    try {
      return await work();
    } finally {
      this.inUse--;
    }
  }

  /** The same for work that can wait, and does where it would take the last core from a person. */
  async useSpare<Result>(work: () => Promise<Result>): Promise<Result> {
    const giveUpAt = performance.now() + MAX_WAIT_MS;
    while (!this.hasSpare && performance.now() < giveUpAt)
      await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
    return this.use(work);
  }

  /** For work that can wait to begin, and counts its own steps. */
  whenSpare(): Promise<void> {
    return this.useSpare(() => Promise.resolve());
  }

  private get hasSpare(): boolean {
    return this.inUse < Math.max(1, this.count - 1) || performance.now() - this.typedAt > TYPING_MS;
  }
}
