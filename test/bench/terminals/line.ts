import { PATIENCE_MS } from '../../rig/waiting';
import { READY } from './programs';

const TAIL = 32;

/** A client's end of one terminal. It counts what arrives and draws nothing. */
export class Line {
  received = 0;
  /** The contender sets these. */
  type = undefined;
  close = undefined;
  private tail = '';
  private awaited = undefined;
  readonly ready = this.shows(READY);

  receive(data) {
    this.received += data.length;
    if (!this.awaited) return;
    const { text, resolve } = this.awaited;
    if (data.includes(text) || (this.tail + data.slice(0, TAIL)).includes(text)) resolve();
    else this.tail = (this.tail + data.slice(-TAIL)).slice(-TAIL);
  }

  /** Resolves when the text next arrives. */
  shows(text) {
    this.tail = '';
    return new Promise<void>((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`A terminal never showed ${text}`)), 3 * PATIENCE_MS).unref();
      this.awaited = {
        text,
        resolve: () => {
          clearTimeout(timer);
          this.awaited = undefined;
          resolve();
        },
      };
    });
  }

  /** Milliseconds from typing until the text has arrived. */
  async time(keys, text) {
    const shown = this.shows(text);
    const start = performance.now();
    this.type(keys);
    await shown;
    return performance.now() - start;
  }
}
