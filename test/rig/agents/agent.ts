import { setTimeout as delay } from 'node:timers/promises';
import type { Belay } from '../belay';

/** A CLI drops keys that come right after a dialog opens, and gives no sign of when it starts to listen. */
const PRESS_AGAIN_MS = 700;

type Card = { id: string };

/** What is typed to do each thing in one CLI. */
export type Keys = Record<'trust' | 'allow' | 'interrupt' | 'submit' | 'clearDraft', string>;

/** A real CLI, driven as its user would. Each has a subclass that prepares the throwaway user for it. */
export abstract class Agent {
  abstract readonly provider: string;
  /** Options for `open` under which it asks before it runs a command or writes a file. */
  abstract readonly asking: object;
  abstract readonly keys: Keys;
  /** What its card calls the tool that runs a command. */
  abstract readonly shellTool: string;
  /** Which of resume and fork the pinned version cannot do. */
  readonly lacks: string[] = [];
  /** What its screen shows while a reply that began with "Thinking it over" is held open. */
  readonly showsWhileHeld: string | RegExp = /^\W*Thinking it over/m;

  constructor(readonly belay: Belay) {}

  /** A shell command that runs this same CLI on one prompt, with no terminal. */
  abstract nestedCommand(prompt: string): string;

  /** The user's configuration as plain data, less what the CLI itself writes there. */
  abstract configuration(): unknown;

  interrupt(session: Card) {
    return this.press(session, 'interrupt');
  }

  open(options = {}) {
    return this.belay.open({ provider: this.provider, ...this.asking, ...options });
  }

  /** Opens a session and brings it to its prompt. */
  async openReady(options = {}) {
    return this.belay.until(await this.open(options), { state: 'ready' });
  }

  press(session: Card, key: keyof Keys) {
    return this.belay.keys(session, this.keys[key]);
  }

  /** Pastes a prompt or a slash command, and sends it. */
  async submit(session: Card, text: string) {
    await this.belay.call('terminals.insert', { session: session.id, text });
    await this.press(session, 'submit');
  }

  /** Submits a prompt, and resolves with the session once that turn is over. */
  async turn(session: Card, prompt: string) {
    const { turns } = await this.belay.until(session, { state: 'ready' });
    await this.submit(session, prompt);
    return this.belay.until(session, (now) => now.state === 'ready' && now.turns > turns);
  }

  /** Says yes to the trust question, once it shows. */
  trust(session: Card) {
    return this.answer(session, 'trust', 'trust');
  }

  /** Says yes to a permission dialog, once it shows. */
  allow(session: Card) {
    return this.answer(session, 'permission', 'allow');
  }

  /** Presses a key at a dialog of one kind, and again for as long as that same dialog stays. */
  async answer(session: Card, kind: string, key: keyof Keys) {
    const isShown = ({ waiting }) => waiting?.kind === kind && waiting.choices.length > 0;
    const { id } = (await this.belay.until(session, isShown)).waiting;
    const answered = this.belay.until(session, ({ waiting }) => waiting?.id !== id);
    do await this.press(session, key);
    while (!(await Promise.race([answered, delay(PRESS_AGAIN_MS, false, { ref: false })])));
  }
}
