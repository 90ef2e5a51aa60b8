import type { Migration } from '../store';

export const notificationsMigration: Migration = {
  version: 18,
  sql: `CREATE TABLE notifications (session_id TEXT PRIMARY KEY, record TEXT NOT NULL) STRICT`,
};
