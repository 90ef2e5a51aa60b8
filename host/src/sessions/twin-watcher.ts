import { isDeepStrictEqual } from 'node:util';
import { inject, singleton } from 'tsyringe';
import { hasProcess, type SessionRecord } from './session-record';
import { Sessions } from './sessions';

function heldConversation(record: SessionRecord): string | undefined {
  const { provider, conversationId, run } = record;
  return conversationId && hasProcess(record) && run.provider === provider
    ? `${provider} ${conversationId}`
    : undefined;
}

/** Marks the cards that hold one conversation between them, since two writers can lose each other's turns. */
@singleton()
export class TwinWatcher {
  private readonly held = new Map<string, string | undefined>();

  constructor(@inject(Sessions) private readonly sessions: Sessions) {}

  start(): void {
    this.sessions.onRemoved((id) => this.held.delete(id));
    // After the change at hand has reached every listener, so that none hears of the two in the wrong order.
    this.sessions.onChanged(({ id }) => {
      if (this.held.get(id) !== heldConversation(this.sessions.get(id))) queueMicrotask(() => this.mark());
    });
    this.mark();
  }

  private mark(): void {
    const records = this.sessions.all();
    for (const record of records) this.held.set(record.id, heldConversation(record));
    for (const { id, sharesConversationWith } of records) {
      const own = this.held.get(id);
      const twins = records
        .filter((other) => own && other.id !== id && this.held.get(other.id) === own)
        .map((other) => other.id);
      if (!isDeepStrictEqual(twins, sharesConversationWith))
        this.sessions.update(id, () => ({ sharesConversationWith: twins }));
    }
  }
}
