import type { Device } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { DATABASE, type Database, type Migration } from '../store';

export const devicesMigration: Migration = {
  version: 19,
  sql: `CREATE TABLE devices (
          id TEXT PRIMARY KEY,
          name TEXT NOT NULL,
          token_hash TEXT NOT NULL UNIQUE,
          paired_at INTEGER NOT NULL,
          last_seen_at INTEGER NOT NULL
        ) STRICT`,
};

type StoredDevice = Omit<Device, 'connected'>;

@singleton()
export class DeviceTable {
  constructor(@inject(DATABASE) private readonly database: Database) {}

  all(): StoredDevice[] {
    return this.database
      .prepare<[], StoredDevice>(
        'SELECT id, name, paired_at AS pairedAt, last_seen_at AS lastSeenAt FROM devices ORDER BY rowid',
      )
      .all();
  }

  idOf(tokenHash: string): string | undefined {
    return this.database
      .prepare<[string], string>('SELECT id FROM devices WHERE token_hash = ?')
      .pluck()
      .get(tokenHash);
  }

  add(device: { id: string; name: string; tokenHash: string }): void {
    this.database
      .prepare('INSERT INTO devices VALUES (@id, @name, @tokenHash, @now, @now)')
      .run({ ...device, now: Date.now() });
  }

  markSeen(id: string): void {
    this.database.prepare('UPDATE devices SET last_seen_at = ? WHERE id = ?').run(Date.now(), id);
  }

  remove(id: string): void {
    this.database.prepare('DELETE FROM devices WHERE id = ?').run(id);
  }
}
