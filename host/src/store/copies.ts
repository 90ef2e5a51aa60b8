import fs from 'node:fs';
import path from 'node:path';
import { BelayError, messageOf } from '@belay/sdk';
import Sqlite from 'better-sqlite3';

const KEPT_BACKUPS = 3;

/** Writes the database as it is at one instant to a new private file, while others go on writing to it. */
export function copyDatabase(file: string, copy: string, amend?: (draft: string) => void): void {
  const draft = `${copy}.tmp`;
  const database = new Sqlite(file, { readonly: true, fileMustExist: true });
  try {
    fs.writeFileSync(draft, '', { mode: 0o600 });
    database.prepare('VACUUM INTO ?').run(draft);
    amend?.(draft);
    fs.renameSync(draft, copy);
  } finally {
    database.close();
    fs.rmSync(draft, { force: true });
  }
}

function unpairDevices(file: string): void {
  const database = new Sqlite(file);
  try {
    if (database.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'devices'").get())
      database.exec('DELETE FROM devices');
  } finally {
    database.close();
  }
}

/** Copies Belay's own database without its paired devices, since a restore would undo every later revocation. */
export function copyForRestoring(file: string, copy: string): void {
  copyDatabase(file, copy, unpairDevices);
}

/** Keeps a copy in `backups/`, beside the database, that the Belay which wrote it can still open. */
export function backUpBeforeMigration(file: string, format: number): void {
  const folder = path.join(path.dirname(file), 'backups');
  try {
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    copyForRestoring(file, path.join(folder, `format-${format}.db`));
  } catch (cause) {
    const why = `The database was not upgraded, since it could not be backed up to ${folder} (${messageOf(cause)}).`;
    throw new BelayError('broken_install', `${why} Make room there, and start again.`, { cause });
  }
  const newestFirst = fs
    .readdirSync(folder)
    .filter((name) => /^format-\d+\.db$/.test(name))
    .map((name) => path.join(folder, name))
    .sort((a, b) => fs.statSync(b).mtimeMs - fs.statSync(a).mtimeMs);
  for (const old of newestFirst.slice(KEPT_BACKUPS)) fs.rmSync(old);
}
