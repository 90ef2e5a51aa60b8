import fs from 'node:fs';
import { inject, singleton } from 'tsyringe';
import { isWithin } from '../base';
import { Home } from '../home';
import { Settings } from '../settings';
import { DATABASE, type Database, type Migration } from '../store';
import { PrivateFiles } from './private-files';

export const sandboxMigration: Migration = {
  version: 15,
  sql: `CREATE TABLE confined_folders (
          path TEXT PRIMARY KEY, -- a checkout, or a folder in no repository
          git_dir TEXT, -- its git folder before any confined session had been there
          accepted INTEGER NOT NULL, -- the user has since opened an unconfined agent there
          seen_at INTEGER NOT NULL -- when it last existed
        ) STRICT;
        CREATE TABLE kept_links (
          path TEXT PRIMARY KEY,
          target TEXT NOT NULL
        ) STRICT`,
};

const DAY_MS = 24 * 3600_000;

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
    const sql = `INSERT INTO confined_folders VALUES (?, ?, 0, ?)
                 ON CONFLICT DO UPDATE SET git_dir = excluded.git_dir, accepted = 0 WHERE accepted`;
    this.database.prepare(sql).run(path, gitDir, Date.now());
    this.suspect = this.read();
  }

  accept({ path }: ConfinedFolder): void {
    this.database.prepare('UPDATE confined_folders SET accepted = 1 WHERE path = ?').run(path);
    this.suspect = this.read();
  }

  /** Forgets a folder, and deletes its private home, once it has been gone for too long to be restored. */
  async sweep(): Promise<void> {
    const longAgo = Date.now() - this.settings.get('worktrees.keepRemovedDays') * DAY_MS;
    const sql = 'SELECT path, seen_at AS seenAt FROM confined_folders';
    for (const { path, seenAt } of this.database.prepare<[], { path: string; seenAt: number }>(sql).all()) {
      if (fs.existsSync(path))
        this.database.prepare('UPDATE confined_folders SET seen_at = ? WHERE path = ?').run(Date.now(), path);
      else if (seenAt < longAgo) {
        await fs.promises.rm(new PrivateFiles(this.home, path).root, { recursive: true, force: true });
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
