import { setTimeout as delay } from 'node:timers/promises';
import { BelayError, type Keystroke, type Move, type ParsedInputOf } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Kernel } from '../kernel';
import { PRELUDE_DIALOGS, Sessions, toSession, type SessionRecord } from '../sessions';
import { choiceMeant } from './choices';
import { Controls } from './controls';
import { pressThrough } from './key-steps';
import { HANDS_OFF_MS, Keyboard } from './keyboard';
import { Requests } from './requests';

/** A CLI drops keys that come right after a dialog opens, and gives no sign of when it starts to listen. */
const SETTLING_MS = 1000;
const CLOSING_MS = 10_000;

interface Shown {
  id: string;
  since: number;
  /** An answer has gone out. Should the next dialog pass for this one, a second would land on it. */
  isAnswered: boolean;
}

const inTerminal = ({ id }: SessionRecord) => `Answer it in the terminal: \`belay attach ${id}\`.`;

/** Answers a dialog, and only the one that was shown. */
@singleton()
export class Answerer {
  private readonly shown = new Map<string, Shown>();

  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(Controls) private readonly controls: Controls,
    @inject(Keyboard) private readonly keyboard: Keyboard,
    @inject(Requests) private readonly requests: Requests,
  ) {
    sessions.onChanged(({ id, waiting }) => (waiting ? this.see(id, waiting.id) : this.shown.delete(id)));
  }

  async answer({ session, choice: said, dialog }: ParsedInputOf<'sessions.answer'>): Promise<void> {
    const record = this.sessions.get(session);
    const waiting = this.stillAsking(record, dialog);
    const keys = record.run.prelude && PRELUDE_DIALOGS[record.run.prelude]?.keys;
    if (keys) {
      // Ctrl+U first, in case half an answer has been typed.
      const line = `\x15${keys[choiceMeant(said, waiting)]}\r`;
      return this.keyboard.withKeysHeld(record, () => this.keyboard.write(record, line));
    }
    this.controls.require(record, 'answer');
    if (waiting.choices.length === 0)
      throw new BelayError('unsupported', `Belay sees no options in this dialog. ${inTerminal(record)}`);
    const choice = choiceMeant(said, waiting);
    const shown = this.see(record.id, waiting.id);
    await this.keyboard.withKeysHeld(record, () => this.choose(record, shown, choice));

    const after = await this.sessions.until(
      record.id,
      (now) => now.waiting?.id !== shown.id,
      AbortSignal.timeout(CLOSING_MS),
    );
    if (after.waiting?.id === shown.id)
      throw new BelayError('timeout', `"${record.name}" was answered, and still asks. ${inTerminal(record)}`);
  }

  private async choose(record: SessionRecord, shown: Shown, choice: string): Promise<void> {
    // By then the card has caught up with any key of the person's, which may have closed this dialog.
    const { typedAt } = await this.keyboard.look(record);
    await delay(
      Math.max(0, Math.max(Math.min(shown.since, Date.now()) + SETTLING_MS, typedAt + HANDS_OFF_MS) - Date.now()),
    );
    this.stillAsking(record, shown.id);
    if (shown.isAnswered) throw new BelayError('wrong_state', `This dialog has had its answer. ${inTerminal(record)}`);

    const first = await this.nextMove(record, shown, choice);
    if (first && 'refusal' in first) throw new BelayError('unsupported', `${first.refusal} ${inTerminal(record)}`);
    const nextKey = async (): Promise<Keystroke | undefined> => {
      const move = await this.nextMove(record, shown, choice);
      return move && 'keys' in move ? move : undefined;
    };
    if (first && 'reply' in first) await this.requests.make(record, { type: 'answer', reply: first.reply });
    else if (!(await pressThrough(nextKey, (keys) => this.keyboard.write(record, keys))))
      throw new BelayError('unsupported', `Belay cannot see how to reach "${choice}". ${inTerminal(record)}`);
    shown.isAnswered = true;
  }

  private async nextMove(record: SessionRecord, shown: Shown, choice: string): Promise<Move | undefined> {
    const { screen, verdict } = await this.keyboard.look(record);
    const { choices } = this.stillAsking(record, shown.id);
    const { tracker, memory, run } = this.sessions.get(record.id);
    // A screen that the card has not caught up with may hold the next dialog.
    if (verdict?.state !== 'waiting' || JSON.stringify(verdict) !== JSON.stringify(tracker.screen.verdict))
      return undefined;
    return this.kernel.hooks.control.choose.get(run.provider)?.promise(screen, { choice, choices, memory });
  }

  private see(session: string, id: string): Shown {
    const known = this.shown.get(session);
    const shown = known?.id === id ? known : { id, since: Date.now(), isAnswered: false };
    this.shown.set(session, shown);
    return shown;
  }

  private stillAsking({ id }: SessionRecord, dialog: string | undefined) {
    const { waiting, name } = toSession(this.sessions.get(id));
    if (waiting && (dialog === undefined || dialog === waiting.id)) return waiting;
    throw new BelayError(
      'wrong_state',
      `"${name}" is not asking that any more. \`belay show ${id}\` says what it does.`,
    );
  }
}
