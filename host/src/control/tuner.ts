import { setTimeout as delay } from 'node:timers/promises';
import { BelayError, type Keystroke, type Tuning } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { pollFor } from '../base';
import { Kernel } from '../kernel';
import { obstacleTo, Sessions, type SessionRecord } from '../sessions';
import { Controls } from './controls';
import { ECHO_TIMEOUT_MS, pressThrough } from './key-steps';
import { HANDS_OFF_MS, Keyboard } from './keyboard';
import { Requests } from './requests';

const ESCAPE = '\x1b';
const MAX_MENU_DEPTH = 4;
/** A screen that is half drawn passes for one more menu, and an Esc too many may mean something at the prompt. */
const REPAINT_MS = 300;

/** Changes a running session's model or effort: through its module, or else through the CLI's own picker. */
@singleton()
export class Tuner {
  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(Controls) private readonly controls: Controls,
    @inject(Requests) private readonly requests: Requests,
    @inject(Keyboard) private readonly keyboard: Keyboard,
  ) {}

  async tune(record: SessionRecord, wish: Tuning): Promise<SessionRecord> {
    const { model, effort } = wish;
    if (!model && !effort) throw new BelayError('invalid_input', 'Name a model, an effort, or both.');
    if (this.controls.rungOf(record).tune) await this.keyboard.withKeysHeld(record, () => this.byKeys(record, wish));
    else await this.requests.make(record, { type: 'tune', ...wish });
    // A resume offers these to the plugin again.
    return this.sessions.update(record.id, ({ options }) => ({
      options: { ...options, model: model ?? options.model, effort: effort ?? options.effort },
    }));
  }

  private async byKeys(record: SessionRecord, wish: Tuning): Promise<void> {
    const provider = this.controls.providerName(record);
    if (!(await this.isAtEmptyPrompt(record))) {
      throw new BelayError(
        'wrong_state',
        `${provider} changes its model only at an empty prompt. Try again once "${record.name}" is there.`,
      );
    }
    let refusal: string | undefined;
    const nextKey = async (): Promise<Keystroke | undefined> => {
      const { screen } = await this.keyboard.look(record);
      const move = await this.kernel.hooks.control.tune.get(record.run.provider)?.promise(screen, wish);
      if (!move || 'keys' in move) return move;
      refusal = move.refusal;
      return undefined;
    };
    if (await pressThrough(nextKey, (keys) => this.keyboard.write(record, keys))) return;
    await this.leaveMenus(record);
    const named = [wish.model, wish.effort].filter(Boolean).join(' at ');
    throw new BelayError('invalid_input', refusal ?? `${provider}'s picker does not offer ${named}. Check the name.`);
  }

  private async isAtEmptyPrompt(record: SessionRecord): Promise<boolean> {
    if (obstacleTo(record.tracker) === 'stopped') return false;
    await delay(Math.max(0, (await this.keyboard.look(record)).typedAt + HANDS_OFF_MS - Date.now()));
    const { verdict } = await this.keyboard.look(record);
    const { tracker, queue } = this.sessions.get(record.id);
    return !obstacleTo(tracker, verdict) && !queue.some(({ status }) => status === 'sent');
  }

  private async leaveMenus(record: SessionRecord): Promise<void> {
    for (let depth = 0; depth < MAX_MENU_DEPTH; depth++) {
      const { verdict, screen } = await this.keyboard.look(record);
      if (verdict) return;
      await this.keyboard.write(record, ESCAPE);
      const hasChanged = async () => (await this.keyboard.look(record)).screen.text !== screen.text;
      if (!(await pollFor(hasChanged, { timeoutMs: ECHO_TIMEOUT_MS }))) return;
      await delay(REPAINT_MS);
    }
  }
}
