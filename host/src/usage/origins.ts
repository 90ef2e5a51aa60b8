import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Session } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Projects } from '../projects';
import { Sessions, toSession } from '../sessions';
import { DATABASE, type Database } from '../store';

/** What Belay knows of where a conversation was held, and its transcript may not tell: project, profile and card. */
@singleton()
export class Origins {
  /** By session, what was last written for it. */
  private readonly noted = new Map<string, string>();

  constructor(
    @inject(DATABASE) private readonly database: Database,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Projects) private readonly projects: Projects,
  ) {}

  start(): void {
    this.database.transaction(() => this.sessions.all().forEach((record) => this.note(toSession(record))))();
    this.sessions.onChanged((session) => this.note(session));
    this.sessions.onRemoved((id) => this.noted.delete(id));
  }

  /** Finds the project of each folder in which no session of Belay's has run. */
  async placeNewFolders(): Promise<void> {
    const folders = this.database
      .prepare<[], string>(
        "SELECT cwd FROM usage_conversations WHERE cwd LIKE '/%' EXCEPT SELECT cwd FROM usage_folders",
      )
      .pluck()
      .all();
    for (const cwd of folders) {
      this.database.prepare('INSERT OR IGNORE INTO usage_folders VALUES (?, ?)').run(cwd, this.projectOf(cwd));
      await nextTurn();
    }
  }

  private projectOf(cwd: string): string {
    try {
      return this.projects.rootOf(cwd);
    } catch {
      // A folder that cannot be looked into is a project of its own.
      return cwd;
    }
  }

  private note({ id, provider, conversationId, cwd, project, profile, name }: Session): void {
    if (!conversationId) return;
    const facts = { provider, conversationId, cwd, profile, name };
    const summary = JSON.stringify([facts, project]);
    if (this.noted.get(id) === summary) return;
    this.noted.set(id, summary);
    this.database.prepare('INSERT OR REPLACE INTO usage_folders VALUES (?, ?)').run(cwd, project);
    this.database
      .prepare(
        `INSERT INTO usage_conversations (provider, conversation_id, cwd, profile, session_name)
         VALUES (:provider, :conversationId, :cwd, :profile, :name)
         ON CONFLICT DO UPDATE SET cwd = coalesce(cwd, :cwd), profile = :profile, session_name = :name`,
      )
      .run(facts);
  }
}
