import { hash } from 'node:crypto';
import type { UsageConversation, UsageReading, UsageResponse } from '@belay/sdk';
import type { Statement } from 'better-sqlite3';
import { inject, singleton } from 'tsyringe';
import { DATABASE, type Database } from '../store';
import type { Unread } from './scans';

const MAX_TITLE_LENGTH = 500;
/** Running a statement costs about half as much as the row that it adds. */
const ROWS_PER_INSERT = 24;
const ROW = '(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)';

/** Where a reading comes from. `bornAt` is when its file was made, or 0 where that tells nothing. */
type Origin = Omit<Unread, 'bytes'> & { bornAt: number };

/**
 * A commit rewrites every page of the index that it touched, and ids are random, so a short key makes a scan several
 * times faster. Among ten million responses, two share 64 bits with a chance of 1 in 370,000.
 */
const keyOf = (provider: string, id: string) =>
  BigInt.asIntN(64, BigInt(`0x${hash('sha1', `${provider} ${id}`).slice(0, 16)}`));

type Value = bigint | number | string | null | undefined;

/** Where a row has the two values that are known only in the transaction, and its count of output. */
const [CONVERSATION, PROFILE, OUTPUT] = [1, 2, 12];

/** In the order of the table's columns. */
function rowOf({ provider, profile, bornAt }: Origin, response: UsageResponse): Value[] {
  return [
    keyOf(provider, response.id),
    response.conversationId,
    profile,
    response.inherited ? 1 : 0,
    Math.round(response.at),
    bornAt,
    response.model || null,
    response.vendor,
    response.freshInput,
    response.cacheRead,
    response.cacheWrite,
    response.cacheWrite1h,
    response.output,
    response.costUsd || null,
    response.credits,
  ];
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
  /** By the number of rows that each adds. */
  private readonly inserts: Statement[] = [];

  constructor(@inject(DATABASE) private readonly database: Database) {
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
    const conversations = conversationsIn(reading);
    const rows = (reading.responses ?? []).map((response) => rowOf(origin, response));
    const { totals = [] } = reading;

    const write = () => {
      const stored = new Map(conversations.map((facts) => [facts.id as Value, this.describe(origin, facts)]));
      for (const row of rows) {
        const conversation = stored.get(row[CONVERSATION]);
        row[CONVERSATION] = conversation?.id;
        if (origin.shared) row[PROFILE] = conversation?.profile;
      }
      for (let from = 0; from < rows.length; from += ROWS_PER_INSERT)
        this.add(rows.slice(from, from + ROWS_PER_INSERT));
      for (const { conversationId, model = '', at, costUsd, tokens = null } of totals) {
        this.sql.total.run(stored.get(conversationId)?.id, model, Math.round(at), costUsd, tokens);
        this.sql.outdateForks.run(conversationId);
      }
    };
    return { rows: conversations.length + rows.length, write };
  }

  private add(rows: readonly Value[][]): void {
    const insert = (this.inserts[rows.length] ??= this.database.prepare(
      `INSERT OR IGNORE INTO usage_responses VALUES ${rows.map(() => ROW).join()}`,
    ));
    if (insert.run(...([] as Value[]).concat(...rows)).changes === rows.length) return;
    // Some were there already. Neither step changes a row that has just been added.
    for (const row of rows) {
      const [key, conversation, profile, inherited, at, bornAt, ...figures] = row;
      this.sql.reassign.run(conversation, profile, inherited, at, bornAt, key, inherited, at, bornAt);
      this.sql.revise.run(figures, key, row[OUTPUT] ?? 0);
    }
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
