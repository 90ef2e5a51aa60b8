import fs from 'node:fs';
import path from 'node:path';
import { BelayError } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { readTextIfPresent, writePrivateFile } from '../base';
import { Home } from '../home';
import type { Caller } from '../operations';
import { DATABASE, type Database, type Migration } from '../store';
import { CODE_LIFETIME_MS, hashOf, newSecret } from './secrets';

export const tokensMigration: Migration = {
  version: 1,
  sql: `CREATE TABLE tokens (
          hash TEXT PRIMARY KEY,
          kind TEXT NOT NULL,
          session_id TEXT,
          created_at INTEGER NOT NULL
        ) STRICT`,
};

/** Where a launch has left this file in the session's folder, it holds the token until that is revoked. */
export const TOKEN_FILE = 'belay-token';

/** Issues secrets and says whose they are. Only their hashes are stored. */
@singleton()
export class Tokens {
  private readonly ownerHash: string;

  constructor(
    @inject(DATABASE) private readonly database: Database,
    @inject(Home) private readonly home: Home,
  ) {
    const ownerToken = readTextIfPresent(home.ownerToken)?.trim() || newSecret();
    writePrivateFile(home.ownerToken, ownerToken);
    this.ownerHash = hashOf(ownerToken);
  }

  identify(token: unknown): Caller {
    if (typeof token !== 'string') return { kind: 'anonymous' };
    const hash = hashOf(token);
    if (hash === this.ownerHash) return { kind: 'owner' };
    const row = this.database
      .prepare<[string], { kind: string; session_id: string | null }>(
        'SELECT kind, session_id FROM tokens WHERE hash = ?',
      )
      .get(hash);
    if (row?.kind === 'window') return { kind: 'owner' };
    return row?.session_id ? { kind: 'session', sessionId: row.session_id } : { kind: 'anonymous' };
  }

  issueForSession(sessionId: string): string {
    const wantsFile = fs.existsSync(this.fileOf(sessionId));
    this.revokeSession(sessionId);
    const token = this.issue('session', sessionId);
    if (wantsFile) writePrivateFile(this.fileOf(sessionId), token);
    return token;
  }

  revokeSession(sessionId: string): void {
    this.database.prepare('DELETE FROM tokens WHERE session_id = ?').run(sessionId);
    fs.rmSync(this.fileOf(sessionId), { force: true });
  }

  issueCode(): string {
    this.dropExpiredCodes();
    return this.issue('code');
  }

  /** Uses up a code, for a window's own token. */
  redeem(code: string): string {
    this.dropExpiredCodes();
    const { changes } = this.database.prepare("DELETE FROM tokens WHERE kind = 'code' AND hash = ?").run(hashOf(code));
    if (changes === 0)
      throw new BelayError('unauthorized', 'This link has been used or has expired. `belay url` prints a new one.');
    return this.issue('window');
  }

  private fileOf(sessionId: string): string {
    return path.join(this.home.session(sessionId), TOKEN_FILE);
  }

  private issue(kind: 'session' | 'window' | 'code', sessionId: string | null = null): string {
    const secret = newSecret();
    this.database.prepare('INSERT INTO tokens VALUES (?, ?, ?, ?)').run(hashOf(secret), kind, sessionId, Date.now());
    return secret;
  }

  private dropExpiredCodes(): void {
    this.database
      .prepare("DELETE FROM tokens WHERE kind = 'code' AND created_at < ?")
      .run(Date.now() - CODE_LIFETIME_MS);
  }
}
