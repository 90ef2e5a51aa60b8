import type { RunResult } from '@belay/sdk';
import type { ProgramOptions } from './run-program';

/** What the host and its thread for programs say to each other. A host can meet the thread of a later version. */

/** Those that can cross a thread. */
export type PlainOptions = Omit<ProgramOptions, 'signal' | 'holdInputUntil' | 'onStderr'>;

export interface ProgramOrder {
  id: number;
  command: string;
  args: readonly string[];
  options: PlainOptions;
  tellsStderr: boolean;
}

export type ProgramNews = { id: number } & (
  | { type: 'stderr'; text: string }
  | { type: 'ended'; result: RunResult }
  /** An error loses its other fields when it is cloned. */
  | { type: 'failed'; name: string; code: string | undefined; message: string }
);
