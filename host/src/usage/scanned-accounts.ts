import { inject, singleton } from 'tsyringe';
import { Accounts, type ProviderAccount } from '../accounts';
import { Transcripts } from '../history';
import { Sessions } from '../sessions';

/** Every environment under which a CLI may have kept conversations. */
@singleton()
export class ScannedAccounts {
  constructor(
    @inject(Accounts) private readonly accounts: Accounts,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Transcripts) private readonly transcripts: Transcripts,
  ) {}

  /** Each login, and then those of the sessions, since a project's or a preset's variables can move the store. */
  async of(provider?: string): Promise<ProviderAccount[]> {
    const isWanted = (each: { provider: string }) => each.provider === (provider ?? each.provider);
    const records = this.sessions.all().filter((record) => record.conversationId && isWanted(record));
    const kinds = distinct(records, ({ provider, project, options }) => [
      provider,
      project,
      options.preset,
      options.profile,
    ]);
    // A session can outlast its plugin.
    const ofSessions = await Promise.all(kinds.map((record) => this.transcripts.accountOf(record).catch(() => [])));
    const all = [...(await this.accounts.all()).filter(isWanted), ...ofSessions.flat()];
    return distinct(all, ({ provider, profile, env }) => [provider, profile, env]);
  }
}

/** In the order of their first appearance. */
function distinct<Item>(items: Item[], keyOf: (item: Item) => unknown): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(keyOf(item)), item])).values()];
}
