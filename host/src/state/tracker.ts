import type {
  ActivityEvent,
  Dialog,
  EvidenceSource,
  SessionState,
  StatusMeaning,
  TurnEnding,
  Verdict,
} from '@belay/sdk';

/** One fact about a session, from one source, at one time. */
export type Evidence = { at: number } & (
  | { source: 'process'; event: 'started'; readsScreen: boolean; withPrompt?: boolean }
  | { source: 'process'; event: 'exited'; code: number }
  | { source: 'process'; event: 'parked' }
  /** `verdict` is null for a screen that is not recognised; `echo` marks a change that typing caused. */
  | { source: 'screen'; verdict: Verdict | null; blank?: boolean; echo?: boolean }
  | { source: 'status'; meaning: NonNullable<StatusMeaning> }
  | { source: 'activity'; event: ActivityEvent }
  /** Nothing happened, which after a while is evidence too. `missedTurn`: one came and went between two looks. */
  | { source: 'silence'; missedTurn?: boolean }
);

/** What one source last said. */
export interface Claim {
  verdict: Verdict;
  at: number;
  /** Fresher evidence has overtaken it. */
  stale: boolean;
  /** It holds even behind a prompt that looks idle. */
  background?: boolean;
  /** The screen may lag behind it for longer than usual. */
  slowToShow?: boolean;
  /** The CLI has itself closed the dialog on the screen, so that one's going away says nothing about this one. */
  isNextDialog?: boolean;
  /** The dialog that the screen still showed when the CLI went back to work. */
  closedDialog?: string;
}

export interface ScreenReading {
  verdict: Verdict | null;
  /** When the verdict last changed its state. */
  since: number;
  changedAt: number;
  /** When the screen last began to change by itself after a pause. */
  changingSince: number;
  blank: boolean;
  /** A dialog was showing, and no other recognised screen has replaced it yet. */
  sawDialog: boolean;
}

export interface TurnEnd extends Omit<TurnEnding, 'reason'> {
  reason: string | null;
}

/** A spell of work that may turn out to be a turn, or several that were queued. */
export interface OpenTurn {
  prompts: number;
  /** The session has been seen busy. */
  worked: boolean;
  usedTools: boolean;
  compacted: boolean;
  /** How the CLI said it ended. The spell lasts until the session is ready. */
  end: TurnEnd | null;
}

export interface FinishedTurn extends TurnEnd {
  endedAt: number;
  /** The CLI did not say how it ended, so a late report may still correct it. */
  inferred: boolean;
}

export interface Conclusion {
  state: SessionState;
  source: EvidenceSource;
  guess: boolean;
  dialog: Dialog | null;
}

/** All that is known about a session's state. It is plain data, stored as it is. */
export interface Tracker {
  process: 'running' | 'exited' | 'parked';
  readsScreen: boolean;
  screen: ScreenReading;
  status: Claim | null;
  activity: Claim | null;
  /** The CLI reports its prompts, so work without one is no turn. */
  reportsPrompts: boolean;
  /** The CLI was started with a prompt, and has not said yet that it is working. */
  holdsFirstPrompt?: boolean;

  conclusion: Conclusion;
  since: number;
  /** The last state other than waiting, which holds while no source speaks. */
  settled: 'starting' | 'ready' | 'busy';
  /** Counts dialogs, so that each has an id of its own. */
  dialogs: number;
  /** The dialog that the screen last showed, for as long as the session goes on waiting. */
  shownDialog?: string;
  /** Half of what shows that this dialog has given way to one that reads alike. */
  signOfNext?: 'toolEnded' | 'repeated';

  turn: OpenTurn | null;
  /** When the session last went to work. */
  workBeganAt?: number;
  turns: number;
  lastTurn: FinishedTurn | null;
  tools: { name: string; detail: string | null; id: string | null }[];
  compacting: boolean;
}

/** A session whose process has just started. */
export function newTracker(at: number, readsScreen: boolean): Tracker {
  return {
    process: 'running',
    readsScreen,
    screen: { verdict: null, since: at, changedAt: at, changingSince: at, blank: true, sawDialog: false },
    status: null,
    activity: null,
    reportsPrompts: false,
    conclusion: { state: 'starting', source: 'process', guess: false, dialog: null },
    since: at,
    settled: 'starting',
    dialogs: 0,
    turn: null,
    turns: 0,
    lastTurn: null,
    tools: [],
    compacting: false,
  };
}
