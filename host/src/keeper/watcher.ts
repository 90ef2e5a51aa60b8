import type { Observation } from './protocol';

/** A program paints in several writes; looking at once would catch half a screen. */
const SETTLE_MS = 15;
/** How often a screen that keeps changing is read. It bounds both a card's lag and the cost of fifty spinners. */
const INTERVAL_MS = 100;
/** How long a program may hold a synchronized update open before its screen is read anyway. */
const MAX_PAINT_MS = 300;

export interface Watched {
  /** Always with the frame. */
  observe(afterSeq: number): Observation;
  readonly painting: boolean;
}

export interface WatcherOutlet {
  send(observation: Observation): void;
  /** The host is not reading, so anything more would only pile up. */
  readonly congested: boolean;
}

/** Tells the host what changed in one terminal, at a bounded rate. */
export class Watcher {
  private timer: NodeJS.Timeout | undefined;
  private changedAt = 0;
  private sentAt = -Infinity;
  private lastFrame = '';

  constructor(
    private readonly terminal: Watched,
    private readonly outlet: WatcherOutlet,
    private afterSeq: number,
  ) {}

  changed(): void {
    if (this.timer) return;
    this.changedAt = performance.now();
    this.schedule(Math.max(SETTLE_MS, this.sentAt + INTERVAL_MS - this.changedAt));
  }

  /** What the host has not been told yet. */
  take(): Observation {
    const observation = this.terminal.observe(this.afterSeq);
    this.afterSeq = observation.statuses.at(-1)?.seq ?? this.afterSeq;
    const frame = JSON.stringify(observation.frame);
    if (frame === this.lastFrame) delete observation.frame;
    this.lastFrame = frame;
    this.sentAt = performance.now();
    return observation;
  }

  flush(): void {
    this.dispose();
    const observation = this.take();
    if (observation.frame || observation.exit || observation.statuses.length > 0) this.outlet.send(observation);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private schedule(delayMs: number): void {
    this.timer = setTimeout(() => {
      if (this.outlet.congested) this.schedule(INTERVAL_MS);
      else if (this.terminal.painting && performance.now() - this.changedAt < MAX_PAINT_MS) this.schedule(SETTLE_MS);
      else this.flush();
    }, delayMs);
  }
}
