import type { Measurement } from './measurement';
import type { Screen } from './screen';

export const WAITING_KINDS = ['trust', 'login', 'permission', 'question'] as const;
export type WaitingKind = (typeof WAITING_KINDS)[number];

export const TURN_OUTCOMES = ['done', 'interrupted', 'failed', 'limited'] as const;
export type TurnOutcome = (typeof TURN_OUTCOMES)[number];

/** Something that only a person can answer. */
export interface Dialog {
  kind: WaitingKind;
  message?: string;
  choices?: readonly string[];
}

/** What a screen or a status report says about the CLI. */
export type Verdict =
  | { state: 'starting' }
  | {
      state: 'ready';
      /** What is typed in the prompt box. Leave it out when it cannot be read: that counts as a draft. */
      draft?: string;
      /** How the work that came before ended, where this says so. */
      outcome?: TurnOutcome;
      /** The CLI draws this before it is really up. It ends `starting` only once it has stood for a while. */
      tentative?: boolean;
    }
  | {
      state: 'busy';
      /** The CLI can leave its spinner up after its work. A report of the end then stands, and `draft` counts. */
      mayLinger?: boolean;
      /** What is typed ahead. The key guard reads it, since a slash command can run in the middle of a turn. */
      draft?: string;
    }
  | ({ state: 'waiting' } & Dialog);

/** One OSC 7501 report, with `msg` and `title` decoded. */
export interface StatusReport {
  state: string;
  kind?: string;
  id?: string;
  app?: string;
  msg?: string;
  title?: string;
}

/** A verdict, `clear` to withdraw the last one, or nothing for a report that is not about the main agent. */
export type StatusMeaning = Verdict | { state: 'clear' } | undefined;

/** How a prompt is typed. By default it is one write of a paste and Enter, and Enter is repeated while the text stays. */
export interface Typing {
  /** Press Enter only once the paste shows as a draft, and no dialog has come up meanwhile. */
  enterAfterEcho?: boolean;
  /** False where a second Enter could do harm, such as interrupting the turn. */
  repeatEnter?: boolean;
  /** A longer prompt is saved to a file, and a line that points to it is typed instead. */
  maxLines?: number;
  maxLength?: number;
  /** For a CLI that folds a long paste: what the draft then matches, and the keys that show the paste in full. */
  unfold?: { folded: RegExp; keys: string };
}

/** What the terminal shows. Each function is synchronous and pure; a throw costs that one reading. */
export interface ReadinessRung {
  /** Called whenever the screen has changed. Return nothing for a screen that is not recognised. */
  read?: (screen: Screen) => Verdict | undefined;
  /** Called for each OSC 7501 report. `usual` is what the report means unless this CLI's dialect differs. */
  status?: (report: StatusReport, usual: StatusMeaning) => StatusMeaning;
  /** Called when the terminal's title changes. Return the conversation's name, or nothing for a placeholder. */
  title?: (terminalTitle: string) => string | undefined;
  /** For a CLI that tells its model or context only on the screen. Called with `read`. */
  measure?: (screen: Screen) => Measurement | undefined;
  typing?: Typing;
}
