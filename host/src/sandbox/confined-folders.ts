import fs from 'node:fs';
import { inject, singleton } from 'tsyringe';
import { DAY_MS, isWithin } from '../base';
import { Home } from '../home';
import { removeTree } from '../processes';
import { Settings } from '../settings';
import { DATABASE, type Database, type Migration } from '../store';
import { PrivateFiles } from './private-files';

export const sandboxMigration: Migration = {
  version: 15,
  sql: `CREATE TABLE confined_folders (
          path TEXT PRIMARY KEY, -- a checkout, or a folder in no repository
          git_dir TEXT, -- its git folder before any confined session had been there
          accepted INTEGER NOT NULL, -- the user has since opened an unconfined agent there
          missed_at INTEGER -- when it was first found to be gone
        ) STRICT;
        CREATE TABLE kept_links (
          path TEXT PRIMARY KEY,
          target TEXT NOT NULL
        ) STRICT`,
};

export interface ConfinedFolder {
  path: string;
  gitDir: string | null;
}

/** The folders that a confined session could write to, until the user accepts what it may have left there. */
@singleton()
export class ConfinedFolders {
  /** In memory, since every launch and every git command asks. */
  private suspect = this.read();

  constructor(
    @inject(DATABASE) private readonly database: Database,
    @inject(Settings) private readonly settings: Settings,
    @inject(Home) private readonly home: Home,
  ) {}

  /** Those that a real path lies in, outermost first. */
  around(file: string): ConfinedFolder[] {
    return this.suspect.filter(({ path }) => isWithin(path, file));
  }

  add({ path, gitDir }: ConfinedFolder): void {
    const sql = `INSERT INTO confined_folders VALUES (?, ?, 0, NULL) ON CONFLICT DO UPDATE
                 SET git_dir = iif(accepted, excluded.git_dir, git_dir), accepted = 0, missed_at = NULL`;
    this.database.prepare(sql).run(path, gitDir);
    this.suspect = this.read();
  }

  accept({ path }: ConfinedFolder): void {
    this.database.prepare('UPDATE confined_folders SET accepted = 1 WHERE path = ?').run(path);
    this.suspect = this.read();
  }

  /** Forgets a folder, and deletes its private home, once it has been gone for too long to be restored. */
  async sweep(): Promise<void> {
    const longAgo = Date.now() - this.settings.get('worktrees.keepRemovedDays') * DAY_MS;
    const sql = 'SELECT path, missed_at AS missedAt FROM confined_folders';
    const setMissedAt = this.database.prepare('UPDATE confined_folders SET missed_at = ? WHERE path = ?');
    for (const { path, missedAt } of this.database.prepare<[], { path: string; missedAt: number | null }>(sql).all()) {
      if (fs.existsSync(path)) setMissedAt.run(null, path);
      else if (missedAt === null) setMissedAt.run(Date.now(), path);
      else if (missedAt < longAgo) {
        await removeTree(new PrivateFiles(this.home, path).root);
        this.database.prepare('DELETE FROM confined_folders WHERE path = ?').run(path);
      }
    }
    this.suspect = this.read();
  }

  private read(): ConfinedFolder[] {
    const sql = 'SELECT path, git_dir AS gitDir FROM confined_folders WHERE NOT accepted ORDER BY path';
    return this.database.prepare<[], ConfinedFolder>(sql).all();
  }
}
