import type { LogPlace } from '@belay/sdk';

export interface Model {
  id: string;
  effort?: string;
}

/** How far one conversation's transcript has been followed. */
export interface TranscriptPlace extends LogPlace {
  id: string;
  /** The files that the running tools write. */
  writing: string[];
}

/** The plugin's notes on one session. */
export interface Memory {
  /** The latest model that was chosen inside the CLI, which does not restore it. This alone outlasts a run. */
  chosenInside?: Model;
  /** The model that the title command was last told of. */
  model?: Model;
  /** agy's own folder. */
  store?: string;
  /** Set where the title command cannot be used, and the log must name the conversation. */
  log?: { file: string; offset: number };
  place?: TranscriptPlace;
  title?: string;
}
