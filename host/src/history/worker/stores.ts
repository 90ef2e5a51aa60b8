import { BelayError, type ConversationRung, type StoredConversation } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Kernel } from '../../kernel';
import type { Source } from '../orders';

/** The providers' stores, as their plugins show them. */
@singleton()
export class Stores {
  constructor(@inject(Kernel) private readonly kernel: Kernel) {}

  rungOf(provider: string): ConversationRung {
    const rung = this.kernel.plugins.get(provider)?.rungs.conversation;
    if (!rung) throw new BelayError('unsupported', `The plugin ${provider} cannot read conversations.`);
    return rung;
  }

  /** The newest, where a store has two of one id. */
  async find({ account, conversationId }: Source): Promise<StoredConversation | undefined> {
    const listed = await this.rungOf(account.provider).list(account, conversationId);
    return listed.filter(({ id }) => id === conversationId).sort((a, b) => b.updatedAt - a.updatedAt)[0];
  }
}
