import { setImmediate as nextTurn } from 'node:timers/promises';
import type { MessagePort } from 'node:worker_threads';
import { toErrorBody } from '@belay/sdk';
import type { Order, Runner, Scan, WorkerMessage } from './job';

/** The worker's side: it takes orders, and lets their jobs share the thread. */

const TELL_EVERY_MS = 200;
/** How long a job keeps the thread. A turn of the loop after every small batch would cost more than the batch. */
const SLICE_MS = 10;

export function serveJobs(port: MessagePort, runners: readonly Runner[]): void {
  const tell = (message: WorkerMessage) => port.postMessage(message);
  const foreground = new Set<Promise<void>>();

  function scanFor(id: number, { background }: Runner): Scan {
    const last = { pause: performance.now(), alive: performance.now(), progress: -Infinity };
    const due = (what: keyof typeof last, everyMs: number) => {
      const now = performance.now();
      if (now - last[what] < everyMs) return false;
      last[what] = now;
      return true;
    };
    return {
      async pause() {
        if (due('alive', TELL_EVERY_MS)) tell({ type: 'alive' });
        if (due('pause', SLICE_MS)) await nextTurn();
        while (background && foreground.size > 0) await Promise.all(foreground);
      },
      report(progress) {
        if (due('progress', TELL_EVERY_MS)) tell({ type: 'progress', id, progress });
      },
    };
  }

  async function carryOut({ id, job, input }: Order, runner: Runner | undefined): Promise<void> {
    try {
      if (!runner) throw new Error(`There is no job "${job}"`);
      tell({ type: 'done', id, output: await runner.run(input, scanFor(id, runner)) });
    } catch (error) {
      tell({ type: 'failed', id, error: toErrorBody(error) });
    }
  }

  port.on('message', (order: Order) => {
    const runner = runners.find(({ name }) => name === order.job);
    const work = carryOut(order, runner).finally(() => foreground.delete(work));
    if (!runner?.background) foreground.add(work);
  });
}
