import { DEFAULT_PROFILE, UNKNOWN_KEY, type UsageGrouping, type UsageQuery, type UsageRow } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import type { PriceList } from '../prices';
import { DATABASE, type Database } from '../store';
import { Days } from './days';
import { Entries } from './entries';
import { tokensIn } from './entry';
import type { ConversationKey } from './scans';
import { Slots, type Slot } from './slots';
import { Sum, summandOf } from './sum';

type Conversation = NonNullable<UsageRow['conversation']> & { id: number; conversationId: string };

const inOrderOfDays = (a: UsageRow, b: UsageRow) => (a.key < b.key ? -1 : 1);
const dearestFirst = (a: UsageRow, b: UsageRow) =>
  (b.costUsd ?? 0) - (a.costUsd ?? 0) ||
  tokensIn(b) - tokensIn(a) ||
  (b.credits ?? 0) - (a.credits ?? 0) ||
  inOrderOfDays(a, b);

/** Adds the ledger up. */
@singleton()
export class Reports {
  constructor(
    @inject(DATABASE) private readonly database: Database,
    @inject(Slots) private readonly slots: Slots,
    @inject(Entries) private readonly entries: Entries,
  ) {}

  sumUp({ by, ...period }: UsageQuery, profileNames: Record<string, string>) {
    const days = new Days(period);
    const slots = this.slots.between(...days.slots);
    const conversations = this.conversations();
    const keyOf: Record<UsageGrouping, (slot: Slot, conversation: Conversation, day: string) => string> = {
      day: (_slot, _conversation, day) => day,
      model: ({ model }) => model ?? UNKNOWN_KEY,
      provider: (_, { provider }) => provider,
      project: (_, { project }) => project ?? UNKNOWN_KEY,
      profile: ({ profile }) => (profile === null ? DEFAULT_PROFILE : (profileNames[profile] ?? profile)),
      conversation: (_, { conversationId }) => conversationId,
    };

    const totals = new Sum();
    const groups = new Map<string | number, { key: string; conversation: Conversation; sum: Sum }>();
    for (const slot of slots) {
      const [day, conversation] = [days.of(slot.slot), conversations.get(slot.conversation)];
      if (!day || !conversation) continue;
      const key = keyOf[by](slot, conversation, day);
      // Two providers may have conversations with one id.
      const identity = by === 'conversation' ? conversation.id : key;
      let group = groups.get(identity);
      if (!group) groups.set(identity, (group = { key, conversation, sum: new Sum() }));
      group.sum.add(slot, conversation.provider);
      totals.add(slot, conversation.provider);
    }

    const rows = [...groups.values()].map(({ key, sum, conversation }): UsageRow => {
      const { provider, profile, title, project, instructionsLength } = conversation;
      const about =
        by === 'conversation' ? { conversation: { provider, profile, title, project, instructionsLength } } : {};
      return { key, ...sum.toUsage(), ...about };
    });
    rows.sort(by === 'day' ? inOrderOfDays : dearestFirst);
    return { totals: totals.toUsage(), rows };
  }

  /** Without what a fork was given by its parent. */
  ofConversation({ provider, conversationId }: ConversationKey, starts: readonly number[], prices: PriceList) {
    const id = this.database
      .prepare<[string, string], number>(
        'SELECT id FROM usage_conversations WHERE provider = ? AND conversation_id = ?',
      )
      .pluck()
      .get(provider, conversationId);
    const own = id === undefined ? [] : this.entries.of(id, prices).filter(({ inherited }) => !inherited);
    const whole = new Sum();
    const spans = starts.map(() => new Sum());
    for (const entry of own) {
      whole.add(summandOf(entry), provider);
      spans[starts.findLastIndex((start) => start <= entry.at)]?.add(summandOf(entry), provider);
    }
    return {
      usage: whole.toUsage(),
      model: own.findLast(({ model, isExtra }) => model && !isExtra)?.model ?? null,
      spans: spans.map((sum) => sum.toUsage().costUsd),
    };
  }

  private conversations(): Map<number, Conversation> {
    const all = this.database.prepare<[], Conversation>(
      `SELECT id, provider, profile, conversation_id AS conversationId, coalesce(title, session_name) AS title,
              coalesce(project, cwd) AS project, instructions_length AS instructionsLength
       FROM usage_conversations LEFT JOIN usage_folders USING (cwd)`,
    );
    return new Map(all.all().map((conversation) => [conversation.id, conversation]));
  }
}
