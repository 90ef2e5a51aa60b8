import fs from 'node:fs';
import { BelayError, messageOf } from '@belay/sdk';
import Sqlite from 'better-sqlite3';
import { backUpBeforeMigration } from './copies';
import { damageIn, readPragma } from './damage';
import { withOwnTransactions } from './transactions';

export type Database = Sqlite.Database;
export const DATABASE = Symbol('Database');

/** One step forward. Numbers run from 1 across all features, and a released step never changes. */
export interface Migration {
  version: number;
  sql: string;
}

function inOrder(migrations: readonly Migration[]): Migration[] {
  const ordered = migrations.toSorted((a, b) => a.version - b.version);
  const misplaced = ordered.find(({ version }, index) => version !== index + 1);
  if (misplaced) throw new Error(`Migration ${misplaced.version} repeats a number or follows a gap`);
  return ordered;
}

function storedVersion(file: string, newest: number): number {
  const stored = fs.existsSync(file) ? (readPragma(file, 'user_version') as number) : 0;
  if (stored <= newest) return stored;
  throw new BelayError(
    'newer_database',
    `${file} was written by a newer Belay (format ${stored}; this one reads up to ${newest}). ` +
      'Update Belay, or set BELAY_HOME to another folder.',
  );
}

/** The database's format, or 0 before there is one. It throws for a newer or damaged one, and changes nothing. */
export function inspectDatabase(file: string, migrations: readonly Migration[]): number {
  let problem: string;
  try {
    const damage = damageIn(file);
    if (!damage) return storedVersion(file, migrations.length);
    problem = `is damaged (${damage}). The next start sets it aside; then restore a backup, as docs/upkeep.md describes.`;
  } catch (error) {
    if (error instanceof BelayError) throw error;
    problem = `cannot be used (${messageOf(error)}). Check the disk, and the file's permissions.`;
  }
  throw new BelayError('broken_install', `${file} ${problem}`);
}

/** For a command without a host. A database that this version cannot read as it is gives way to an empty one. */
export function openForReading(file: string, migrations: readonly Migration[]): Database {
  try {
    if (inspectDatabase(file, migrations) === migrations.length) return new Sqlite(file, { readonly: true });
  } catch (error) {
    if (!(error instanceof BelayError)) throw error;
  }
  const empty = new Sqlite(':memory:');
  for (const { sql } of inOrder(migrations)) empty.exec(sql);
  return empty;
}

export function connectTo(file: string): Database {
  const database = new Sqlite(file);
  database.pragma('journal_mode = WAL');
  // A commit survives the death of the host. FULL would add power loss, at an fsync between keystrokes.
  database.pragma('synchronous = NORMAL');
  database.pragma('foreign_keys = ON');
  return withOwnTransactions(database);
}

/** Opens the database and brings it up to date, after a backup. One from a newer Belay is refused, untouched. */
export function openDatabase(file: string, migrations: readonly Migration[]): Database {
  const steps = inOrder(migrations);
  const stored = storedVersion(file, steps.length);
  if (stored > 0 && stored < steps.length) backUpBeforeMigration(file, stored);

  // SQLite gives its journal files the mode of the database.
  fs.closeSync(fs.openSync(file, 'a', 0o600));
  const database = connectTo(file);
  for (const { version, sql } of steps.slice(stored)) {
    database.transaction(() => {
      database.exec(sql);
      database.pragma(`user_version = ${version}`);
    })();
  }
  return database;
}
