import { setTimeout as delay } from 'node:timers/promises';
import type { Session } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { COMPLETE, requestForTitle, titleInReply, titleOf, Transcripts } from '../history';
import { LOG, type Log } from '../log';
import { Scanner } from '../scanning';
import { Sessions } from '../sessions';
import { Settings } from '../settings';

/** Most CLIs name a conversation within the first wait, which spares the card two names in a row. */
const WAIT_MS = { beforeReading: 2000, beforeAsking: 6000 };

type Holder = Pick<Session, 'id' | 'conversationId'>;

const pause = (ms: number) => delay(ms, undefined, { ref: false });

/** Names the cards that neither the user nor their provider has named. */
@singleton()
export class Titles {
  /** For each card, how far its conversation had come at the last try. */
  private readonly tried = new Map<string, string>();

  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Transcripts) private readonly transcripts: Transcripts,
    @inject(Scanner) private readonly scanner: Scanner,
    @inject(Settings) private readonly settings: Settings,
    @inject(LOG) private readonly log: Log,
  ) {}

  start(): void {
    this.sessions.onRemoved((id) => this.tried.delete(id));
    this.sessions.onChanged(({ id, provider, nameSource, conversationId, state, turns }) => {
      const progress = `${conversationId} ${turns}`;
      const hasPrompt = conversationId !== null && (state === 'busy' || turns > 0);
      if (nameSource !== 'default' || !hasPrompt || this.tried.get(id) === progress) return;
      this.tried.set(id, progress);
      if (!this.transcripts.canRead(provider)) return;
      this.name({ id, conversationId }).catch((err: unknown) =>
        this.log.warn({ err, session: id }, 'no title was made'),
      );
    });
  }

  private async name(holder: Holder): Promise<void> {
    const { id } = holder;
    await pause(WAIT_MS.beforeReading);
    const unnamed = this.cardNamedBy(holder, 'default');
    const reading = unnamed && (await this.transcripts.ofSession(unnamed, { from: 1, limit: 1 }));
    const [first] = reading?.turns ?? [];
    if (!first || !this.cardNamedBy(holder, 'default')) return;
    const { title, titleSource } = titleOf(reading?.conversation);
    if (titleSource !== 'default') this.sessions.update(id, () => ({ name: title, nameSource: titleSource }));

    await pause(WAIT_MS.beforeAsking);
    const card = this.cardNamedBy(holder, 'prompt');
    if (!card || !this.settings.get('titles.askProvider', { project: card.project })) return;
    const account = await this.transcripts.accountOf(card);
    const name = titleInReply(
      (await this.scanner.run(COMPLETE, { account, prompt: requestForTitle(first.prompt) })) ?? '',
    );
    if (name && this.cardNamedBy(holder, 'prompt')) this.sessions.update(id, () => ({ name, nameSource: 'provider' }));
  }

  /** Asked again after every wait, in which a better name or another conversation may have come. */
  private cardNamedBy({ id, conversationId }: Holder, source: Session['nameSource']) {
    const record = this.sessions.find(id);
    return record?.nameSource === source && record.conversationId === conversationId ? record : undefined;
  }
}
