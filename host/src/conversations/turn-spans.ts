import { inject, singleton } from 'tsyringe';
import { Sessions, type SessionRecord } from '../sessions';
import { DATABASE, type Database } from '../store';
import type { TurnSpan } from './match-turns';

export const TURN_SPANS_TABLE = `
  CREATE TABLE turn_spans (
    session_id TEXT NOT NULL,
    turn INTEGER NOT NULL,
    conversation_id TEXT NOT NULL,
    began_at INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,
    PRIMARY KEY (session_id, turn)
  ) STRICT;
  CREATE INDEX turn_spans_by_conversation ON turn_spans (conversation_id);`;

interface Seen {
  terminal: string;
  turns: number;
  since: number;
}

/**
 * Notes within which times each of a session's turns lay. A session counts the turns that it saw, and a conversation
 * those that it holds, so after a resume, a fork or a rewind only the time tells which is which.
 */
@singleton()
export class TurnSpans {
  private readonly seen = new Map<string, Seen>();

  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(DATABASE) private readonly database: Database,
  ) {}

  start(): void {
    for (const { id, run, tracker, createdAt } of this.sessions.all()) {
      const since = tracker.turn ? (tracker.lastTurn?.endedAt ?? createdAt) : Date.now();
      this.seen.set(id, { terminal: run.terminal, turns: tracker.turns, since });
    }
    this.sessions.onRemoved((id) => this.seen.delete(id));
    this.sessions.onChanged(({ id }) => this.follow(this.sessions.get(id)));
  }

  of(conversationId: string, endedBefore = Infinity): TurnSpan[] {
    const sql = `SELECT session_id AS session, turn, began_at AS beganAt, ended_at AS endedAt FROM turn_spans
                 WHERE conversation_id = ? AND ended_at <= ? ORDER BY ended_at`;
    return this.database.prepare<[string, number], TurnSpan>(sql).all(conversationId, endedBefore);
  }

  conversationAt(session: string, turn: number): string | undefined {
    const sql = 'SELECT conversation_id FROM turn_spans WHERE session_id = ? AND turn = ?';
    return this.database.prepare<[string, number], string>(sql).pluck().get(session, turn);
  }

  /** With those of the conversations that it was forked from, up to each fork. */
  inherited(record: SessionRecord | undefined): TurnSpan[] {
    const origin = record?.facets?.forkedFrom;
    if (!origin || origin.handOver) return [];
    return [...this.inherited(this.sessions.find(origin.session)), ...this.of(origin.conversationId, record.createdAt)];
  }

  private follow({ id, run, tracker, conversationId }: SessionRecord): void {
    const { terminal } = run;
    const { turns, lastTurn } = tracker;
    const before = this.seen.get(id);
    if (before?.terminal !== terminal) return void this.seen.set(id, { terminal, turns, since: Date.now() });
    if (turns === before.turns || !lastTurn) return;
    this.seen.set(id, { terminal, turns, since: lastTurn.endedAt });
    if (!conversationId || turns > before.turns + 1) return;
    // With the next turn under way, this one was counted late, and its times would take in the next one's prompt.
    const beganAt = tracker.turn ? lastTurn.endedAt : before.since;
    this.database
      .prepare('INSERT OR REPLACE INTO turn_spans VALUES (?, ?, ?, ?, ?)')
      .run(id, turns, conversationId, Math.round(beganAt), Math.round(lastTurn.endedAt));
  }
}
