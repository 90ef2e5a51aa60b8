import { messageOf, type ConversationKey } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import type { ProviderAccount } from '../../accounts';
import { KeyedQueue } from '../../base';
import type { Scan } from '../../scanning';
import { Forgotten } from '../forgotten';
import { keyText, type Reading, type Scope, type Source, type TurnChoice } from '../orders';
import { Follower, type Listed } from './follower';
import { IndexFile } from './index-file';
import { IndexTables, type IndexRow } from './index-tables';
import { Stores } from './stores';
import { told } from './turn-growth';

/** Gives a row its project, and says whether it has one or may yet get one. It keeps one whose worktree has gone. */
function admitter({ folders, held }: Scope) {
  const cards = new Map(held.map((card) => [keyText(card), card]));
  const innermostFirst = folders.toSorted((a, b) => b.folder.length - a.folder.length);
  return (row: IndexRow): boolean => {
    const card = cards.get(keyText(row));
    row.cwd ??= card?.cwd ?? null;
    const around = innermostFirst.find(({ folder }) => `${row.cwd}/`.startsWith(folder.replace(/\/?$/, '/')));
    row.project = card?.project ?? around?.project ?? row.project;
    return row.project !== null || row.cwd === null;
  };
}

/** Keeps the index in line with the providers' stores. */
@singleton()
export class Indexer {
  private readonly byConversation = new KeyedQueue();

  constructor(
    @inject(Stores) private readonly stores: Stores,
    @inject(Follower) private readonly follower: Follower,
    @inject(IndexFile) private readonly file: IndexFile,
    @inject(IndexTables) private readonly tables: IndexTables,
    @inject(Forgotten) private readonly forgotten: Forgotten,
  ) {}

  async catchUp(accounts: ProviderAccount[], scope: Scope, scan: Scan): Promise<{ notices: string[] }> {
    const { listed, failures } = await this.list(accounts);
    for (const key of this.forgotten.all()) listed.delete(keyText(key));
    const admit = admitter(scope);
    await this.file.mending(async () => {
      const rows = new Map(this.tables.all().map((row) => [keyText(row), row]));
      // A store that could not be listed may well have them still.
      for (const [key, row] of rows) if (!listed.has(key) && !failures.has(row.provider)) await this.drop(row);
      const isSettled = (row: IndexRow | undefined, { stored }: Listed) => {
        if (!row) return false;
        const { project } = row;
        if (!admit(row)) return true;
        const isRetitled = stored.title !== undefined && stored.title !== row.title;
        return row.isCurrent && row.updatedAt === stored.updatedAt && row.project === project && !isRetitled;
      };
      const due = [...listed].filter(([key, each]) => !isSettled(rows.get(key), each));
      // The latest are the likeliest to be looked for while the rest is being read.
      due.sort(([, a], [, b]) => b.stored.updatedAt - a.stored.updatedAt);
      for (const [done, [key, each]] of due.entries()) {
        scan.report({ done, total: due.length });
        const isForgotten = () =>
          this.forgotten.has({ provider: each.account.provider, conversationId: each.stored.id });
        await this.byConversation.run(key, async () => isForgotten() || this.follower.follow(each, scan, admit));
      }
    });
    return { notices: [...failures.values()] };
  }

  /** Any conversation, in a project or not. */
  async read(order: Source & TurnChoice, scan: Scan): Promise<Reading | undefined> {
    const { account, conversationId, from, limit, promptHolding } = order;
    const stored = await this.stores.find(order);
    if (!stored) return undefined;
    const reading = async () => {
      const conversation = await this.follower.follow({ account, stored }, scan, () => true);
      const { key, cwd } = conversation;
      const turns =
        promptHolding === undefined
          ? this.tables.turns(key, from ?? Math.max(1, conversation.turns - limit + 1), limit)
          : this.tables.latestWithPrompt(key, promptHolding);
      return { conversation, turns: turns.map((turn) => told(turn, cwd)), times: this.tables.times(key) };
    };
    return this.byConversation.run(keyText({ ...account, conversationId }), () => this.file.mending(reading));
  }

  drop(key: ConversationKey): Promise<void> {
    return this.byConversation.run(keyText(key), () => {
      const row = this.tables.find(key);
      if (row) this.tables.remove(row.key);
    });
  }

  /** A conversation that was moved is in two accounts, and the newer copy counts. */
  private async list(accounts: ProviderAccount[]) {
    const listed = new Map<string, Listed>();
    const failures = new Map<string, string>();
    for (const account of accounts) {
      try {
        for (const stored of await this.stores.rungOf(account.provider).list(account)) {
          const key = keyText({ provider: account.provider, conversationId: stored.id });
          if (stored.updatedAt > (listed.get(key)?.stored.updatedAt ?? -1)) listed.set(key, { account, stored });
        }
      } catch (error) {
        failures.set(account.provider, `Some conversations could not be listed. ${messageOf(error)}`);
      }
    }
    return { listed, failures };
  }
}
