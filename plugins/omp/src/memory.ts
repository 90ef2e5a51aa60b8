import type { TurnEnding } from '@belay/sdk';

/** The plugin's notes on one session. */
export interface Memory {
  /** omp has stopped and said that it will go on. Should it not, this is how the turn ended. */
  pausedAs?: TurnEnding;
  /** The title that was last passed on. */
  title?: string;
}
