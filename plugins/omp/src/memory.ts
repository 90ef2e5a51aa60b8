import type { TurnOutcome } from '@belay/sdk';

export interface Ending {
  outcome: TurnOutcome;
  reason?: string;
}

/** The plugin's notes on one session. */
export interface Memory {
  /** omp has stopped and said that it will go on. Should it not, this is how the turn ended. */
  pausedAs?: Ending;
  /** The title that was last passed on. */
  title?: string;
}
