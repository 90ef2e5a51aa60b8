import fs from 'node:fs';
import path from 'node:path';
import { codeOf, messageOf } from '@belay/sdk';
import Sqlite from 'better-sqlite3';

/** Asks through a read-only connection, since closing one that can write rewrites the file from its WAL. */
export function readPragma(file: string, pragma: string): unknown {
  const database = new Sqlite(file, { readonly: true });
  try {
    return database.pragma(pragma, { simple: true });
  } finally {
    database.close();
  }
}

const sizeOf = (file: string) => fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0;

/** What is wrong with the file's content. A lock, a full disk or a missing right is no damage, and throws. */
export function damageIn(file: string): string | undefined {
  // SQLite would take it for a new database, and delete the WAL.
  if (sizeOf(file) === 0) return sizeOf(`${file}-wal`) > 0 ? 'it is empty, and its WAL is not' : undefined;
  try {
    const verdict = String(readPragma(file, 'quick_check(1)'));
    return verdict === 'ok' ? undefined : verdict;
  } catch (error) {
    if (/^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error) ?? '')) return messageOf(error);
    throw error;
  }
}

/** Moves a database into a folder with its journals, which go first so that a new database never meets them. */
export function moveDatabase(file: string, folder: string): void {
  for (const part of [`${file}-wal`, `${file}-shm`, file].filter((each) => fs.existsSync(each)))
    fs.renameSync(part, path.join(folder, path.basename(part)));
}
