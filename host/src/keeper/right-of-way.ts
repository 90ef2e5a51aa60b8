import { TYPING_MS } from '../base';

/** The others are read for a stretch, and then rest. An echo is back within one rest. */
const STRETCH_MS = 1;
const REST_MS = 2;

/** A source of output that can be left unread for a moment. */
export interface Yielding {
  pause(): void;
  resume(): void;
}

/**
 * Puts a person's typing before other terminals' floods. Those would keep every core busy, so that a key would wait
 * for one at each step of its way. Ordinary output is late by two rests at most, and never slowed.
 */
export class RightOfWay {
  private holder: Yielding | undefined;
  private heldUntil = 0;
  /** Those that have printed in this stretch. */
  private readonly others = new Set<Yielding>();
  private spentMs = 0;
  private rest: { timer: NodeJS.Timeout; prolonged: boolean } | undefined;

  typedIn(terminal: Yielding): void {
    this.holder = terminal;
    this.heldUntil = performance.now() + TYPING_MS;
    if (this.others.delete(terminal)) terminal.resume();
    if (!this.rest) return this.beginRest();
    // Only once, or a stream of keys would stop the others for good.
    if (!this.rest.prolonged) this.rest.timer.refresh();
    this.rest.prolonged = true;
  }

  /** Told after each chunk of a terminal's output, with when the work on that began. */
  worked(terminal: Yielding, since: number): void {
    const now = performance.now();
    if (terminal === this.holder || now > this.heldUntil) return;
    this.others.add(terminal);
    this.spentMs += now - since;
    if (this.spentMs >= STRETCH_MS) this.beginRest();
  }

  private beginRest(): void {
    if (this.others.size === 0) return;
    for (const terminal of this.others) terminal.pause();
    this.rest ??= { timer: setTimeout(() => this.endRest(), REST_MS), prolonged: false };
  }

  private endRest(): void {
    for (const terminal of this.others) terminal.resume();
    this.others.clear();
    this.spentMs = 0;
    this.rest = undefined;
  }
}
