import type { TerminalSize } from '@belay/sdk';

/**
 * Decides the size of one terminal. The window that last typed holds it, and when that one leaves, the one before
 * it. A window that only looks gets it solely when nobody else has it.
 */
export class SizeHolders {
  /** The latest first. */
  private holders: string[] = [];
  private readonly room = new Map<string, TerminalSize>();

  get holder(): string | undefined {
    return this.holders[0];
  }

  get size(): TerminalSize | undefined {
    return this.holder === undefined ? undefined : this.room.get(this.holder);
  }

  fit(windowId: string, size: TerminalSize): void {
    this.room.set(windowId, size);
  }

  claimIfFree(windowId: string): void {
    if (this.holders.length === 0) this.take(windowId);
  }

  take(windowId: string): void {
    this.holders = [windowId, ...this.holders.filter((each) => each !== windowId)];
  }

  leave(windowId: string): void {
    this.holders = this.holders.filter((each) => each !== windowId);
    this.room.delete(windowId);
  }
}
