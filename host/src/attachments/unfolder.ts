import type { Typing } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { pollFor } from '../base';
import { ECHO_TIMEOUT_MS, Keyboard } from '../control';
import { Kernel } from '../kernel';
import { LOG, type Log } from '../log';
import { Sessions, type SessionRecord } from '../sessions';
import { Settings } from '../settings';
import { Views } from '../terminals';

const LOOK_EVERY_MS = 100;

/** Presses the keys that unfold a person's paste, once the CLI is seen to have folded it. */
@singleton()
export class Unfolder {
  /** By session: the paste that is still the last thing typed. */
  private readonly latest = new Map<string, symbol>();

  constructor(
    @inject(Views) private readonly views: Views,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Keyboard) private readonly keyboard: Keyboard,
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(Settings) private readonly settings: Settings,
    @inject(LOG) private readonly log: Log,
  ) {}

  start(): void {
    this.views.onTyped((id) => this.latest.delete(id));
    this.views.onPasted((id) => {
      const record = this.sessions.get(id);
      const unfold = this.kernel.plugins.get(record.run.provider)?.rungs.readiness?.typing?.unfold;
      if (!unfold || !this.settings.get('terminal.unfoldPastes')) return;
      this.unfold(record, unfold).catch((err: unknown) => this.log.warn({ err, session: id }, 'a paste stays folded'));
    });
  }

  private async unfold(record: SessionRecord, { folded, keys }: NonNullable<Typing['unfold']>): Promise<void> {
    const paste = Symbol();
    this.latest.set(record.id, paste);
    const isOvertaken = () => this.latest.get(record.id) !== paste;
    const isFolded = async () => {
      const { verdict } = await this.keyboard.look(record);
      return verdict !== null && 'draft' in verdict && (verdict.draft ?? '').search(folded) >= 0;
    };
    const isDecided = () => isOvertaken() || isFolded();
    if (!(await pollFor(isDecided, { timeoutMs: ECHO_TIMEOUT_MS, everyMs: LOOK_EVERY_MS })) || isOvertaken()) return;
    await this.keyboard.withKeysHeld(record, async () => {
      if ((await isFolded()) && !isOvertaken()) await this.keyboard.write(record, keys);
    });
  }
}
