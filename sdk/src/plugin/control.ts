import type { Screen } from './screen';
import type { InstalledCli, SessionContext } from './spawn';

export interface Tuning {
  model?: string;
  effort?: string;
}

/** What Belay asks of a module that runs inside the CLI and listens on `control.poll`. */
export type Order =
  /** Start a turn of its own, leaving the draft alone. The text can pass for no command. */
  | { type: 'prompt'; text: string }
  | { type: 'interrupt' }
  /** Answer a side question from the conversation, without adding to it. */
  | { type: 'ask'; text: string }
  /** Use this model or effort from now on, without saving it as the default. */
  | ({ type: 'tune' } & Tuning)
  /** Let the model read this with its next request. It starts no turn. */
  | { type: 'note'; text: string }
  /** Close a dialog with what `choose` returned. */
  | { type: 'answer'; reply: Readonly<Record<string, string>> };

export type OrderType = Order['type'];

export interface Keystroke {
  keys: string;
  /**
   * For keys that only lead on, such as an arrow: a name for where the CLI stands before them. Belay presses nothing
   * more until the screen gives another.
   */
  from?: string;
}

/** One option of the dialog that `readiness` reads on the screen. */
export interface Choosing {
  choice: string;
  choices: readonly string[];
  memory: Readonly<Record<string, unknown>>;
}

/** A sentence on why Belay cannot do this for the person. */
export interface Refusal {
  refusal: string;
}

/** Keys to press, or a reply for the module. */
export type Move = Keystroke | { reply: Readonly<Record<string, string>> } | Refusal;

export interface QueueContext extends SessionContext, InstalledCli {
  conversationId: string;
  screen: Screen;
}

/** How a running CLI is steered. Belay refuses, by name, whatever a provider has no route for. */
export interface ControlRung {
  /** The orders that the plugin's module inside the CLI obeys. */
  orders?: readonly OrderType[];
  /** A prompt is typed whenever it can be, and takes the native route only past a draft. */
  typesFirst?: boolean;
  /** A pasted line that starts with a slash runs as the CLI's own command. */
  slashCommands?: boolean;
  /**
   * Hands a prompt to a queue that the CLI works off by itself. Return false only if it was certainly not taken; a
   * throw means that nobody knows. `activity` must give the text with `promptSubmitted`, which confirms it.
   */
  queue?: (text: string, session: QueueContext) => boolean | Promise<boolean>;
  /** The next key that stops the turn on this screen, or nothing if none would. */
  interrupt?: (screen: Screen) => Keystroke | undefined;
  /** The next step towards an option, on a fresh screen. Nothing if its place cannot be seen. */
  choose?: (screen: Screen, choosing: Choosing) => Move | undefined;
  /**
   * The next step through the CLI's own picker, from an empty prompt box on, for a CLI with no module. It must never
   * save a default. After a refusal or a dead end, Belay presses Esc until the prompt box is back.
   */
  tune?: (screen: Screen, wish: Tuning) => Keystroke | Refusal | undefined;
}

const [UP, DOWN, ENTER] = ['\x1b[A', '\x1b[B', '\r'];

/**
 * For a list that is worked with the arrows and Enter. `pointed` matches the row that has the pointer, with its text
 * as the group `label` and any number as `number`.
 */
export function pointAt({ rows }: Screen, { choice, choices }: Choosing, pointed: RegExp): Keystroke | undefined {
  const row = rows.findLast((each) => pointed.test(each)) ?? '';
  const { number, label = '' } = pointed.exec(row)?.groups ?? {};
  const at = number === undefined ? choices.indexOf(label) : Number(number) - 1;
  const [current, wanted] = [choices[at], choices.indexOf(choice)];
  // A label may be wrapped, or have a description beside it.
  if (!current || !label || wanted < 0 || !(current.startsWith(label) || label.startsWith(current))) return undefined;
  return at === wanted ? { keys: ENTER } : { keys: at < wanted ? DOWN : UP, from: String(at) };
}
