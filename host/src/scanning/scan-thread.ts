import { Worker } from 'node:worker_threads';
import { BelayError, messageOf } from '@belay/sdk';
import type { Order, Progress, WorkerMessage, WorkerPlace } from './job';

/**
 * Whatever outgrows this ends the worker, not the host. Under a lower limit V8 collects twice as often, though a scan
 * holds some 20 MB. Parsing makes short-lived garbage, which a small nursery holds.
 */
const HEAP = { maxOldGenerationSizeMb: 2048, maxYoungGenerationSizeMb: 24 };

interface ThreadOptions {
  script: string;
  place: WorkerPlace;
  /** It ends after this long without work. */
  idleMs: number;
  /** It counts as hung after this long with work and without a word. */
  silenceMs: number;
}

interface Waiter {
  resolve(output: unknown): void;
  reject(error: Error): void;
  onProgress: ((progress: Progress) => void) | undefined;
}

/** One life of the scanning worker, from the host's side. */
export class ScanThread {
  takesOrders = true;

  private readonly worker: Worker;
  private readonly waiters = new Map<number, Waiter>();
  private lastId = 0;
  private timer: NodeJS.Timeout | undefined;
  /** Why it has ended. */
  private failure: BelayError | undefined;

  constructor(private readonly options: ThreadOptions) {
    this.worker = new Worker(options.script, { workerData: options.place, resourceLimits: HEAP })
      .on('message', (message: WorkerMessage) => this.hear(message))
      .on('error', (error) => this.end(`crashed (${messageOf(error)})`))
      .on('exit', (code) => this.end(`stopped with status ${code}`));
  }

  run(job: string, input: unknown, onProgress?: Waiter['onProgress']): Promise<unknown> {
    if (this.failure) return Promise.reject(this.failure);
    return new Promise((resolve, reject) => {
      const order: Order = { id: ++this.lastId, job, input };
      this.worker.postMessage(order);
      this.waiters.set(order.id, { resolve, reject, onProgress });
      // Further orders must not put off the end of a worker that hangs.
      if (this.waiters.size === 1) this.watch();
    });
  }

  /** It finishes what it has, and then ends. */
  retire(): void {
    this.takesOrders = false;
    if (this.waiters.size === 0) this.end('was retired');
  }

  private hear(message: WorkerMessage): void {
    if (message.type !== 'alive') {
      const waiter = this.waiters.get(message.id);
      if (message.type === 'progress') waiter?.onProgress?.(message.progress);
      else this.waiters.delete(message.id);
      if (message.type === 'done') waiter?.resolve(message.output);
      if (message.type === 'failed') waiter?.reject(new BelayError(message.error.code, message.error.message));
    }
    this.watch();
  }

  private watch(): void {
    const { idleMs, silenceMs } = this.options;
    clearTimeout(this.timer);
    if (this.waiters.size > 0) this.timer = setTimeout(() => this.end(`hung for ${silenceMs / 1000} s`), silenceMs);
    else this.timer = setTimeout(() => this.retire(), this.takesOrders ? idleMs : 0);
  }

  private end(what: string): void {
    this.takesOrders = false;
    clearTimeout(this.timer);
    void this.worker.terminate();
    const message = `The scan of your conversations ${what}. What it had read is kept; try again to go on from there.`;
    this.failure ??= new BelayError('internal', message);
    for (const waiter of this.waiters.values()) waiter.reject(this.failure);
    this.waiters.clear();
  }
}
