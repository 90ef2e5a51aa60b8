import type { Usage } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Scanner } from '../scanning';
import { ScannedAccounts } from './scanned-accounts';
import { ONE_CONVERSATION, type ConversationKey } from './scans';

/** What one conversation has used, with its sub-agents and without what it inherited. Each call reads only its files. */
@singleton()
export class ConversationUsage {
  constructor(
    @inject(Scanner) private readonly scanner: Scanner,
    @inject(ScannedAccounts) private readonly accounts: ScannedAccounts,
  ) {}

  /** `model` is that of the latest response, which may be a sub-agent's. */
  async of(conversation: ConversationKey): Promise<Usage & { model: string | null }> {
    const { usage, model } = await this.catchUp(conversation, []);
    return { ...usage, model };
  }

  /** The cost from each of these times up to the next, or null where nothing could be priced. */
  async costsFrom(conversation: ConversationKey, starts: number[]): Promise<(number | null)[]> {
    return (await this.catchUp(conversation, starts)).spans;
  }

  private async catchUp({ provider, conversationId }: ConversationKey, starts: number[]) {
    const accounts = await this.accounts.of(provider);
    return this.scanner.run(ONE_CONVERSATION, { provider, conversationId, accounts, starts });
  }
}
