import { codeOf } from '@belay/sdk';
import Sqlite from 'better-sqlite3';

export interface ProcessLock {
  release(): void;
}

/** Of two processes that ask at the same instant, each can block the other; a short wait lets one through. */
const CONTENTION_WAIT_MS = 200;

/**
 * Takes a lock that the system releases when this process ends, however it ends. Node has no `flock`, so this
 * is SQLite's lock on an empty file. Returns nothing while another process holds it.
 */
export function tryProcessLock(file: string): ProcessLock | undefined {
  const database = new Sqlite(file, { timeout: CONTENTION_WAIT_MS });
  try {
    database.exec('BEGIN EXCLUSIVE');
    return { release: () => database.close() };
  } catch (error) {
    database.close();
    if (codeOf(error) === 'SQLITE_BUSY') return undefined;
    throw error;
  }
}
