import type { ConversationKey } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { DATABASE, type Database } from '../store';

export const FORGOTTEN_TABLE = `
  CREATE TABLE forgotten_conversations (
    provider TEXT NOT NULL,
    conversation_id TEXT NOT NULL,
    PRIMARY KEY (provider, conversation_id)
  ) STRICT, WITHOUT ROWID;`;

/** The conversations that no scan is to bring back. They are in Belay's own database, which outlasts the index. */
@singleton()
export class Forgotten {
  constructor(@inject(DATABASE) private readonly database: Database) {}

  all(): ConversationKey[] {
    const sql = 'SELECT provider, conversation_id AS conversationId FROM forgotten_conversations';
    return this.database.prepare<[], ConversationKey>(sql).all();
  }

  has({ provider, conversationId }: ConversationKey): boolean {
    const sql = 'SELECT 1 FROM forgotten_conversations WHERE provider = ? AND conversation_id = ?';
    return this.database.prepare(sql).get(provider, conversationId) !== undefined;
  }

  add({ provider, conversationId }: ConversationKey): void {
    this.database.prepare('INSERT OR IGNORE INTO forgotten_conversations VALUES (?, ?)').run(provider, conversationId);
  }
}
