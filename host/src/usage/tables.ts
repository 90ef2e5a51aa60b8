import { PLACES_TABLE } from '../scanning';
import type { Database, Migration } from '../store';

export const usageMigration: Migration = {
  version: 9,
  sql: `${PLACES_TABLE}

    CREATE TABLE usage_conversations (
      id INTEGER PRIMARY KEY,
      provider TEXT NOT NULL,
      conversation_id TEXT NOT NULL,
      cwd TEXT,
      title TEXT,
      instructions_length INTEGER,
      fork_of TEXT,
      used_at INTEGER,
      profile TEXT, -- where it was last seen, or that of its session
      session_name TEXT, -- if Belay ran it
      revision INTEGER NOT NULL DEFAULT 1, -- grows with every change to its entries or their prices
      summed_revision INTEGER NOT NULL DEFAULT 0, -- the one that its rows in usage_slots were made from
      UNIQUE (provider, conversation_id)
    ) STRICT;
    CREATE INDEX usage_forks ON usage_conversations (fork_of) WHERE fork_of IS NOT NULL;

    -- The ledger. A null figure was not recorded.
    CREATE TABLE usage_responses (
      key INTEGER NOT NULL UNIQUE, -- a hash of the provider and the response's id
      conversation INTEGER NOT NULL,
      profile TEXT,
      inherited INTEGER NOT NULL,
      at INTEGER NOT NULL,
      source_born_at INTEGER NOT NULL,
      model TEXT,
      vendor TEXT,
      fresh_input INTEGER,
      cache_read INTEGER,
      cache_write INTEGER,
      cache_write_1h INTEGER,
      output INTEGER,
      cost_usd REAL, -- the CLI's own figure
      credits REAL
    ) STRICT;
    CREATE INDEX usage_responses_by_conversation ON usage_responses (conversation);
    CREATE TRIGGER usage_response_changed AFTER UPDATE ON usage_responses BEGIN
      UPDATE usage_conversations SET revision = revision + 1 WHERE id = old.conversation;
    END;

    CREATE TABLE usage_totals (
      conversation INTEGER NOT NULL,
      model TEXT NOT NULL, -- empty for all
      at INTEGER NOT NULL,
      cost_usd REAL NOT NULL,
      tokens INTEGER,
      PRIMARY KEY (conversation, model, at)
    ) STRICT, WITHOUT ROWID;

    -- Derived from the three above and the prices: sums for each quarter of an hour, which reports add up.
    CREATE TABLE usage_slots (
      conversation INTEGER NOT NULL,
      slot INTEGER NOT NULL,
      model TEXT,
      profile TEXT,
      fresh_input INTEGER,
      cache_read INTEGER,
      cache_write INTEGER,
      output INTEGER,
      cost_usd REAL,
      credits REAL,
      estimated INTEGER NOT NULL,
      unpriced INTEGER NOT NULL,
      unrecorded INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX usage_slots_by_conversation ON usage_slots (conversation);
    CREATE TABLE usage_price_edition (edition TEXT NOT NULL) STRICT;
    INSERT INTO usage_price_edition VALUES ('');

    -- Kept, since a worktree that is gone no longer tells its project.
    CREATE TABLE usage_folders (cwd TEXT PRIMARY KEY, project TEXT NOT NULL) STRICT, WITHOUT ROWID;

    CREATE TABLE hands_on_sessions (
      id TEXT PRIMARY KEY,
      name TEXT NOT NULL,
      provider TEXT NOT NULL,
      project TEXT NOT NULL
    ) STRICT;
    CREATE TABLE hands_on (
      session TEXT NOT NULL,
      slot INTEGER NOT NULL,
      ms INTEGER NOT NULL,
      PRIMARY KEY (session, slot)
    ) STRICT, WITHOUT ROWID;`,
};

export const wasEverSummed = (database: Database): boolean =>
  database.prepare('SELECT edition FROM usage_price_edition').pluck().get() !== '';
