import { setTimeout as delay } from 'node:timers/promises';
import { BelayError, type ConversationKey } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Accounts, type ProviderAccount } from '../accounts';
import { pollFor } from '../base';
import { Kernel } from '../kernel';
import { Providers } from '../providers';
import { Scanner } from '../scanning';
import { isInMidTurn, type SessionRecord } from '../sessions';
import { Settings } from '../settings';
import { READ, type Reading, type Source, type TurnChoice } from './orders';

/** A CLI tells of a turn's end a moment before it has written it down. An answer that is missing is waited for longer. */
const WRITE_LAG_MS = { usual: 400, longest: 3000 };

const msSinceTurn = ({ tracker }: SessionRecord) => Date.now() - (tracker.lastTurn?.endedAt ?? 0);

/** Resolves once the turns that these sessions have finished are likely to be in their transcripts. */
export async function writtenDown(records: SessionRecord[]): Promise<void> {
  const rest = WRITE_LAG_MS.usual - Math.min(...records.map(msSinceTurn));
  if (rest > 0) await delay(rest);
}

/** Reads single conversations, through the scanning worker. */
@singleton()
export class Transcripts {
  constructor(
    @inject(Scanner) private readonly scanner: Scanner,
    @inject(Accounts) private readonly accounts: Accounts,
    @inject(Providers) private readonly providers: Providers,
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(Settings) private readonly settings: Settings,
  ) {}

  canRead(provider: string): boolean {
    return this.kernel.plugins.get(provider)?.rungs.conversation !== undefined;
  }

  /** The login under which a session runs. Its project or preset may move the provider's store. */
  async accountOf({ provider, project, options }: SessionRecord): Promise<ProviderAccount> {
    const account = await this.accounts.get({ provider, project, profile: options.profile });
    const preset = this.settings.presets()[options.preset ?? ''];
    return options.profile ? account : { ...account, env: { ...account.env, ...preset?.env } };
  }

  /** Nothing while a session's conversation has no transcript. */
  async ofSession(record: SessionRecord, choice: TurnChoice): Promise<Reading | undefined> {
    const { provider, conversationId, tracker } = record;
    this.checkReadable(provider);
    if (!conversationId) return undefined;
    const source = { account: await this.accountOf(record), conversationId };
    await writtenDown([record]);
    let reading: Reading | undefined;
    const isWhole = async () => {
      reading = await this.scanner.run(READ, { ...source, ...choice });
      const last = reading?.turns.at(-1);
      const lacksAnswer = last && last.turn === reading?.conversation.turns && last.answer === null && !last.stopped;
      return !lacksAnswer || isInMidTurn(record) || tracker.lastTurn?.outcome !== 'done';
    };
    await pollFor(isWhole, { timeoutMs: WRITE_LAG_MS.longest - msSinceTurn(record), everyMs: 200 });
    return reading;
  }

  /** A conversation that no card need hold. */
  async stored(key: ConversationKey & { profile?: string | null }, choice: TurnChoice): Promise<Reading | undefined> {
    this.checkReadable(key.provider);
    const source: Source = { account: await this.accounts.get(key), conversationId: key.conversationId };
    return this.scanner.run(READ, { ...source, ...choice });
  }

  /**
   * What the agent said last in a session's latest turn, or in the latest whose prompt holds a text. Null where it
   * said nothing, where the turn stopped short, or where that cannot be read.
   */
  async lastAnswer(record: SessionRecord, { promptHolding }: { promptHolding?: string } = {}): Promise<string | null> {
    const reading = await this.ofSession(record, { limit: 1, promptHolding }).catch(() => undefined);
    const turn = reading?.turns[0];
    return turn && !turn.stopped ? turn.answer : null;
  }

  private checkReadable(provider: string): void {
    if (this.canRead(provider)) return;
    const { name } = this.providers.get(provider).plugin;
    throw new BelayError(
      'unsupported',
      `Belay cannot read conversations of ${name}. \`belay screen --history\` shows a terminal.`,
    );
  }
}
