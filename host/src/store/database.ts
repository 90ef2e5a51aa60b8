import fs from 'node:fs';
import { BelayError } from '@belay/sdk';
import Sqlite from 'better-sqlite3';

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

/** Asks through a read-only connection, since closing one that can write rewrites the file from its WAL. */
function storedVersion(file: string): number {
  if (!fs.existsSync(file)) return 0;
  const database = new Sqlite(file, { readonly: true });
  try {
    return database.pragma('user_version', { simple: true }) as number;
  } finally {
    database.close();
  }
}

/** Opens the database and brings it up to date. One from a newer Belay is refused, untouched. */
export function openDatabase(file: string, migrations: readonly Migration[]): Database {
  const steps = inOrder(migrations);
  const stored = storedVersion(file);
  if (stored > steps.length) {
    throw new BelayError(
      'newer_database',
      `${file} was written by a newer Belay (format ${stored}; this one reads up to ${steps.length}). ` +
        'Update Belay, or set BELAY_HOME to another folder.',
    );
  }

  // SQLite gives its journal files the mode of the database.
  fs.closeSync(fs.openSync(file, 'a', 0o600));
  const database = new Sqlite(file);
  database.pragma('journal_mode = WAL');
  // A commit survives the death of the host. FULL would add power loss, at an fsync between keystrokes.
  database.pragma('synchronous = NORMAL');
  database.pragma('foreign_keys = ON');
  for (const { version, sql } of steps.slice(stored)) {
    database.transaction(() => {
      database.exec(sql);
      database.pragma(`user_version = ${version}`);
    })();
  }
  return database;
}
