import { Worker } from 'node:worker_threads';
import { BelayError, messageOf, type RunResult } from '@belay/sdk';
import type { PlainOptions, ProgramNews, ProgramOrder } from './program-orders';
import type { ProgramOptions } from './run-program';

/** Output passes through it and is garbage at once. */
const HEAP = { maxYoungGenerationSizeMb: 3 };

interface Waiter extends Pick<ProgramOptions, 'onStderr'> {
  resolve(result: RunResult): void;
  reject(error: Error): void;
}

/**
 * `runProgram` in a thread, for programs that are run all the time. Node stands still for 2 to 10 ms while it starts
 * one, which on the host's own loop would hold up every keystroke.
 */
export class ProgramThread {
  private worker: Worker | undefined;
  private readonly waiters = new Map<number, Waiter>();
  private lastId = 0;

  constructor(private readonly script: string) {}

  run(
    command: string,
    args: readonly string[],
    { onStderr, ...options }: PlainOptions & Pick<ProgramOptions, 'onStderr'>,
  ): Promise<RunResult> {
    return new Promise((resolve, reject) => {
      const order: ProgramOrder = { id: ++this.lastId, command, args, options, tellsStderr: onStderr !== undefined };
      const worker = (this.worker ??= this.start());
      worker.postMessage(order);
      worker.ref();
      this.waiters.set(order.id, { resolve, reject, onStderr });
    });
  }

  private start(): Worker {
    return new Worker(this.script, { resourceLimits: HEAP })
      .on('message', (news: ProgramNews) => this.hear(news))
      .on('error', (error) => this.lose(error));
  }

  private hear(news: ProgramNews): void {
    const waiter = this.waiters.get(news.id);
    if (news.type === 'stderr') return waiter?.onStderr?.(news.text);
    this.waiters.delete(news.id);
    if (this.waiters.size === 0) this.worker?.unref();
    if (news.type === 'ended') waiter?.resolve(news.result);
    else waiter?.reject(Object.assign(new Error(news.message), { name: news.name, code: news.code }));
  }

  /** The next call starts another. */
  private lose(cause: unknown): void {
    this.worker = undefined;
    const message = `The thread that runs programs ended (${messageOf(cause)}). Try again, or run \`belay restart\`.`;
    for (const waiter of this.waiters.values()) waiter.reject(new BelayError('internal', message, { cause }));
    this.waiters.clear();
  }
}
