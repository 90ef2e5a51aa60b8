import fs from 'node:fs/promises';
import { isMainThread } from 'node:worker_threads';
import type { Query } from '@belay/sdk';
import Sqlite from 'better-sqlite3';
import { whenMissing } from '../base';

/** In the host the wait blocks every terminal, and a reading that is missed is taken again a moment later. */
const LOCK_WAIT_MS = isMainThread ? 20 : 1000;

/** Opens the file for each query, since its owner may replace it, and an open reader would hold its WAL back. */
export const queryForeignDatabase: Query = async (file, sql, parameters = []) => {
  if (!(await fs.stat(file).catch(whenMissing(undefined)))) return undefined;
  const database = new Sqlite(file, { readonly: true, fileMustExist: true, timeout: LOCK_WAIT_MS });
  try {
    return database.prepare(sql).all(...parameters);
  } finally {
    database.close();
  }
};
