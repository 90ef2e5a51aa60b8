import fs from 'node:fs';
import path from 'node:path';
import { codeOf } from '@belay/sdk';
import type { Statement } from 'better-sqlite3';
import { inject, singleton } from 'tsyringe';
import { Home } from '../../home';
import { connectTo, type Database } from '../../store';

/** The index holds nothing that the providers' stores do not. One of another format, or a damaged one, is made anew. */
const FORMAT = 1;

/** A turn's id, which is also that of its words, is its conversation's key and then this many bits for its number. */
export const TURN_BITS = 20;
export const turnId = (key: number, turn: number) => key * 2 ** TURN_BITS + turn;

const TABLES = `
  CREATE TABLE conversations (
    key INTEGER PRIMARY KEY,
    provider TEXT NOT NULL,
    conversationId TEXT NOT NULL,
    updatedAt REAL NOT NULL,
    project TEXT,
    record TEXT NOT NULL,
    UNIQUE (provider, conversationId)
  );
  CREATE INDEX conversations_by_time ON conversations (updatedAt, project);
  CREATE TABLE turns (id INTEGER PRIMARY KEY, at INTEGER, place TEXT, record TEXT NOT NULL);
  CREATE INDEX turns_by_place ON turns (place);
  -- Turn 0 is the title. Marks and symbols count as letters, for the scripts of India and for emoji.
  CREATE VIRTUAL TABLE words USING fts5 (
    text, content = '', contentless_delete = 1, tokenize = "unicode61 remove_diacritics 0 categories 'L* N* M* Co So'"
  );
  PRAGMA user_version = ${FORMAT};`;

const isDamage = (error: unknown) => /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error) ?? '');

/** The history's own SQLite file, apart from Belay's so that indexing never holds a lock that the host waits for. */
@singleton()
export class IndexFile {
  private readonly file: string;
  private database: Database | undefined;
  private readonly statements = new Map<string, Statement>();

  constructor(@inject(Home) home: Home) {
    this.file = path.join(home.root, 'history.db');
  }

  statement<Row = unknown>(sql: string): Statement<unknown[], Row> {
    const statement = this.statements.get(sql) ?? this.open().prepare(sql);
    this.statements.set(sql, statement);
    return statement as Statement<unknown[], Row>;
  }

  inTransaction(work: () => void): void {
    this.open().transaction(work)();
  }

  /** Runs a task, and once more on an empty index if this one turns out to be damaged. */
  async mending<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    try {
      return await task();
    } catch (error) {
      if (!isDamage(error)) throw error;
      this.discard();
      return task();
    }
  }

  private open(): Database {
    if (this.database) return this.database;
    // SQLite gives its journal files the mode of the database.
    fs.closeSync(fs.openSync(this.file, 'a', 0o600));
    const database = (this.database = connectTo(this.file));
    const format = database.pragma('user_version', { simple: true });
    if (format === 0) database.transaction(() => database.exec(TABLES))();
    else if (format !== FORMAT) this.discard();
    return this.open();
  }

  private discard(): void {
    this.database?.close();
    this.database = undefined;
    this.statements.clear();
    for (const suffix of ['', '-wal', '-shm']) fs.rmSync(this.file + suffix, { force: true });
  }
}
