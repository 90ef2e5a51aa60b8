import type { CardFolder } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { DATABASE, type Database, type Migration } from '../store';

export const filingMigration: Migration = {
  version: 18,
  sql: `CREATE TABLE folders (
          id TEXT PRIMARY KEY,
          name TEXT NOT NULL UNIQUE,
          color TEXT NOT NULL
        ) STRICT`,
};

@singleton()
export class FolderTable {
  constructor(@inject(DATABASE) private readonly database: Database) {}

  all(): CardFolder[] {
    return this.database.prepare<[], CardFolder>('SELECT id, name, color FROM folders').all();
  }

  save(folder: CardFolder): void {
    this.database.prepare('INSERT OR REPLACE INTO folders VALUES (@id, @name, @color)').run(folder);
  }

  remove(id: string): void {
    this.database.prepare('DELETE FROM folders WHERE id = ?').run(id);
  }
}
