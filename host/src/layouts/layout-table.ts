import type { PaneTree } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { DATABASE, type Database, type Migration } from '../store';

export const layoutsMigration: Migration = {
  version: 17,
  sql: `CREATE TABLE layouts (
          name TEXT PRIMARY KEY,
          panes TEXT NOT NULL, -- a PaneTree as JSON, which may name sessions that have since been forgotten
          saved_at INTEGER NOT NULL
        ) STRICT`,
};

export interface LayoutRecord {
  name: string;
  panes: PaneTree;
  savedAt: number;
}

@singleton()
export class LayoutTable {
  constructor(@inject(DATABASE) private readonly database: Database) {}

  all(): LayoutRecord[] {
    return this.database
      .prepare<[], Omit<LayoutRecord, 'panes'> & { panes: string }>(
        'SELECT name, panes, saved_at AS savedAt FROM layouts ORDER BY name COLLATE NOCASE',
      )
      .all()
      .map((row) => ({ ...row, panes: JSON.parse(row.panes) as PaneTree }));
  }

  put({ name, panes, savedAt }: LayoutRecord): void {
    this.database
      .prepare('INSERT OR REPLACE INTO layouts (name, panes, saved_at) VALUES (?, ?, ?)')
      .run(name, JSON.stringify(panes), savedAt);
  }

  rename(name: string, to: string): void {
    this.database.prepare('UPDATE layouts SET name = ? WHERE name = ?').run(to, name);
  }

  remove(name: string): void {
    this.database.prepare('DELETE FROM layouts WHERE name = ?').run(name);
  }
}
