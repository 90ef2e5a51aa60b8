import { hash } from 'node:crypto';
import type { UsageConversation, UsageReading, UsageResponse } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { DATABASE, type Database } from '../store';
import type { Unread } from './scans';

const MAX_TITLE_LENGTH = 500;

/** Where a reading comes from. `bornAt` is when its file was made, or 0 where that tells nothing. */
type Origin = Omit<Unread, 'bytes'> & { bornAt: number };

/**
 * A commit rewrites every page of the index that it touched, and ids are random, so a short key makes a scan several
 * times faster. Among ten million responses, two share 64 bits with a chance of 1 in 370,000.
 */
const keyOf = (provider: string, id: string) =>
  BigInt.asIntN(64, BigInt(`0x${hash('sha1', `${provider} ${id}`).slice(0, 16)}`));

function figuresOf(response: UsageResponse) {
  const { model, vendor, freshInput, cacheRead, cacheWrite, cacheWrite1h, output, costUsd, credits } = response;
  const figures = [
    model || null,
    vendor,
    freshInput,
    cacheRead,
    cacheWrite,
    cacheWrite1h,
    output,
    costUsd || null,
    credits,
  ];
  return figures.map((figure) => figure ?? null);
}

/** What a reading says about each conversation that it names, the last word on each field winning. */
function conversationsIn({ responses = [], totals = [], conversations = [] }: UsageReading) {
  const all = new Map<string, UsageConversation>();
  for (const { conversationId: id } of [...responses, ...totals]) if (!all.has(id)) all.set(id, { id });
  for (const facts of conversations) {
    const told = Object.entries(facts).filter(([, value]) => value !== undefined);
    all.set(facts.id, { ...all.get(facts.id), ...Object.fromEntries(told), id: facts.id });
  }
  return [...all.values()];
}

/** Writes the ledger. The figures do not depend on the order in which files are read, or on how often. */
@singleton()
export class Ledger {
  private readonly sql;

  constructor(@inject(DATABASE) database: Database) {
    this.sql = {
      conversation: database.prepare<[object], { id: number; profile: string | null }>(`
        INSERT INTO usage_conversations
          (provider, conversation_id, cwd, title, instructions_length, fork_of, used_at, profile)
        VALUES (:provider, :id, :cwd, :title, :instructionsLength, :forkOf, :usedAt, :profile)
        ON CONFLICT DO UPDATE SET
          cwd = coalesce(cwd, :cwd), title = coalesce(:title, title),
          instructions_length = coalesce(:instructionsLength, instructions_length),
          fork_of = coalesce(:forkOf, fork_of), used_at = coalesce(:usedAt, used_at),
          profile = iif(session_name IS NULL, :profile, profile), revision = revision + 1
        RETURNING id, profile`),
      add: database.prepare(
        'INSERT OR IGNORE INTO usage_responses VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
      ),
      // A response belongs where it was first made: not to a copy, then by its time, then by the age of its file.
      reassign: database.prepare(`
        UPDATE usage_responses SET (conversation, profile, inherited, at, source_born_at) = (?, ?, ?, ?, ?)
        WHERE key = ? AND (?, ?, ?) < (inherited, at, source_born_at)`),
      // A response is written while it streams, so figures with less output are earlier ones.
      revise: database.prepare(`
        UPDATE usage_responses
        SET (model, vendor, fresh_input, cache_read, cache_write, cache_write_1h, output, cost_usd, credits) =
            (?, ?, ?, ?, ?, ?, ?, ?, ?)
        WHERE key = ? AND coalesce(output, 0) <= ?`),
      total: database.prepare('INSERT OR REPLACE INTO usage_totals VALUES (?, ?, ?, ?, ?)'),
      outdateForks: database.prepare('UPDATE usage_conversations SET revision = revision + 1 WHERE fork_of = ?'),
    };
  }

  /** Does what needs no lock at once, and leaves the rest to `write`, which must run in a transaction. */
  prepare(origin: Origin, reading: UsageReading): { rows: number; write: () => void } {
    const { provider, shared, bornAt } = origin;
    const conversations = conversationsIn(reading);
    const responses = (reading.responses ?? []).map((response) => ({
      key: keyOf(provider, response.id),
      conversationId: response.conversationId,
      precedence: [response.inherited ? 1 : 0, Math.round(response.at), bornAt],
      figures: figuresOf(response),
      output: response.output ?? 0,
    }));

    const write = () => {
      const { add, reassign, revise, total, outdateForks } = this.sql;
      const stored = new Map(conversations.map((facts) => [facts.id, this.describe(origin, facts)]));
      for (const { key, conversationId, precedence, figures, output } of responses) {
        const conversation = stored.get(conversationId);
        const owner = [conversation?.id, shared ? conversation?.profile : origin.profile, ...precedence];
        if (add.run(key, owner, figures).changes > 0) continue;
        reassign.run(owner, key, precedence);
        revise.run(figures, key, output);
      }
      for (const { conversationId, model = '', at, costUsd, tokens = null } of reading.totals ?? []) {
        total.run(stored.get(conversationId)?.id, model, Math.round(at), costUsd, tokens);
        outdateForks.run(conversationId);
      }
    };
    return { rows: conversations.length + responses.length, write };
  }

  private describe({ provider, profile, source }: Origin, facts: UsageConversation) {
    return this.sql.conversation.get({
      provider,
      profile,
      id: facts.id,
      cwd: facts.cwd || source.cwd || null,
      title: facts.title?.slice(0, MAX_TITLE_LENGTH) || null,
      instructionsLength: facts.instructionsLength ?? null,
      forkOf: facts.forkOf ?? null,
      usedAt: facts.usedAt === undefined ? null : Math.round(facts.usedAt),
    });
  }
}
