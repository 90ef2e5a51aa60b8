import type { Measurement } from './measurement';
import type { QuotaWindow } from './quota';
import type { Dialog, TurnOutcome } from './readiness';
import type { SessionContext } from './spawn';

export interface TurnEnding {
  outcome: TurnOutcome;
  reason?: string;
  /** The agent's final message. */
  answer?: string;
  /** For `limited`: when the limit ends, in milliseconds since the epoch. Without it, the spent window's reset counts. */
  resetsAt?: number;
  /** For `limited`: the CLI waits for the reset and goes on, so Belay queues no continuation. */
  continuesItself?: boolean;
}

/** Something that happened in the main agent. Leave out a sub-agent's events, except its `dialogOpened`. */
export type ActivityEvent =
  /** The CLI is still on its way to its conversation, so a prompt that it draws does not count until `started`. */
  | { type: 'starting' }
  /** The reporter is alive and will report every prompt, so work without one (a slash command) is no turn. */
  | { type: 'started' }
  /**
   * `prompt` is its text, where the CLI tells it. It shows which turn a prompt that the CLI had queued began.
   * `slowToShow` says that the screen may look idle for some seconds yet, and that an interrupt will be reported.
   */
  | { type: 'promptSubmitted'; prompt?: string; slowToShow?: boolean }
  /** Work goes on with no new prompt. `background` says that the prompt may look idle meanwhile. */
  | { type: 'working'; background?: boolean }
  /** `id` pairs the two events where tools run side by side. */
  | { type: 'toolStarted'; tool: string; detail?: string; id?: string }
  | { type: 'toolEnded'; id?: string }
  /** `background` says that the dialog is out of view, behind a prompt that looks idle. */
  | ({ type: 'dialogOpened'; background?: boolean } & Dialog)
  | { type: 'dialogClosed' }
  | { type: 'compactionStarted' }
  | { type: 'compactionEnded' }
  | ({ type: 'turnEnded' } & TurnEnding)
  | { type: 'conversationChanged'; conversationId: string }
  | { type: 'titleChanged'; title: string }
  | { type: 'filesTouched'; paths: readonly string[] }
  | ({ type: 'measured' } & Measurement)
  /** The plan of the session's account. */
  | { type: 'quotaMeasured'; windows: readonly QuotaWindow[] };

/** What a provider-side script sent. */
export interface Report {
  /** The name that the script gave, if any. */
  event?: string;
  /** Its JSON, not yet validated. */
  payload: unknown;
}

export interface ActivityContext extends SessionContext {
  conversationId: string | null;
  /** A turn is open. A report about another conversation then comes from a CLI that this one runs as a tool. */
  inTurn: boolean;
  /** The latest spell of work in this run, whichever source told of it. It ties a store's entries to this session. */
  work?: { beganAt: number; ongoing: boolean };
}

type Events = readonly ActivityEvent[] | undefined;

/** What the CLI says about itself. A throw costs that one reading and shows in `belay explain`. */
export interface ActivityRung {
  /** Called for each report of a session, in order. Return nothing for an event that is not known. */
  parse?: (report: Report, session: ActivityContext) => Events | Promise<Events>;
  /**
   * Reads what is new in the CLI's own store, keeping its place in `memory`. Called with each report and change of
   * the screen, and a few times a second during work and just after it. When a report comes meanwhile, the answer and
   * its changes to `memory` are dropped, and it is called again after that report.
   */
  poll?: (session: ActivityContext) => Events | Promise<Events>;
}
