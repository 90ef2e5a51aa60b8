import type { ErrorBody } from '@belay/sdk';

/** What the host and the scanning worker agree on. */

/** Bulk work by name. Its input and output cross a thread, so both are plain data. */
export interface Job<Input, Output> {
  name: string;
  /** It stands still while any job that is not in the background runs. */
  background?: boolean;
  /** Never set: it only carries the types. */
  signature?: (input: Input) => Output;
}

/** In any one unit, such as bytes. */
export interface Progress {
  done: number;
  total: number;
}

/** One run of a job, as its runner sees it. */
export interface Scan {
  /** Lets other jobs have the thread, and shows that this one is alive. Await it between batches. */
  pause(): Promise<void>;
  /** Cheap enough for every batch: the host hears a few each second. */
  report(progress: Progress): void;
}

export interface Runner {
  name: string;
  background: boolean;
  run(input: unknown, scan: Scan): unknown;
}

export function runner<Input, Output>(
  { name, background = false }: Job<Input, Output>,
  run: (input: Input, scan: Scan) => Output | Promise<Output>,
): Runner {
  return { name, background, run: (input, scan) => run(input as Input, scan) };
}

export interface WorkerPlace {
  home: string;
  installation: string;
}

export interface Order {
  id: number;
  job: string;
  input: unknown;
}

export type WorkerMessage =
  | { type: 'alive' }
  | { type: 'progress'; id: number; progress: Progress }
  | { type: 'done'; id: number; output: unknown }
  | { type: 'failed'; id: number; error: ErrorBody };
