import { createHash } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import { BelayError } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Emitter, SerialQueue } from '../base';
import { layoutOf } from '../projects';
import { DATABASE, type Database, type Migration } from '../store';

export const worktreesMigration: Migration = {
  version: 5,
  sql: `CREATE TABLE worktrees (
          path TEXT PRIMARY KEY,
          record TEXT NOT NULL -- a WorktreeRecord
        ) STRICT`,
};

/** Below both Belay's own ports and the ephemeral range, and above those that dev servers take by default. */
const PORTS = { first: 11_000, count: 8000 };

/** What Belay knows of a worktree beyond what git does. One that was made elsewhere has only a port. */
export interface WorktreeRecord {
  port: number;
  /** The full ref that it lands on. */
  base?: string;
  /** The commit that it began at. */
  start?: string;
  /** The branch that Belay made for it, and so may delete with it. */
  ownBranch?: string;
  setupPending?: boolean;
  /** The hash of each ignored file as it was copied in. */
  seeds?: Record<string, string>;
}

/** A file in git's own folder for a worktree, which goes when git removes that. Nothing if no worktree is there. */
function markOf(path: string): string | undefined {
  const layout = layoutOf(path);
  return layout?.linked && layout.checkout === path ? `${layout.gitDir}/belay-record` : undefined;
}

async function isFree(port: number): Promise<boolean> {
  const server = net.createServer().listen(port, '127.0.0.1');
  const free = await once(server, 'listening').then(
    () => true,
    () => false,
  );
  if (free) await once(server.close(), 'close');
  return free;
}

@singleton()
export class WorktreeRecords {
  private readonly changed = new Emitter<string>();
  /** Gives the path. */
  readonly onChanged = this.changed.listen;
  private readonly allocations = new SerialQueue();

  constructor(@inject(DATABASE) private readonly database: Database) {}

  find(path: string): WorktreeRecord | undefined {
    const json = this.database
      .prepare<[string], string>('SELECT record FROM worktrees WHERE path = ?')
      .pluck()
      .get(path);
    if (json === undefined) return undefined;
    const record = JSON.parse(json) as WorktreeRecord;
    const mark = markOf(path);
    // The record's own worktree was removed behind Belay's back, and another has its path now.
    return mark && !fs.existsSync(mark) ? { port: record.port } : record;
  }

  paths(): string[] {
    return this.database.prepare<[], string>('SELECT path FROM worktrees').pluck().all();
  }

  /** The record of any worktree, which gets its port the first time. */
  async ensure(path: string): Promise<WorktreeRecord> {
    return (
      this.find(path) ??
      this.allocations.run(async () => this.find(path) ?? this.save(path, { port: await this.freePort(path) }))
    );
  }

  /** Replaces what an earlier worktree at this path left. A port that it names is kept unless another has it now. */
  add(path: string, record: Partial<WorktreeRecord>): Promise<WorktreeRecord> {
    return this.allocations.run(async () => {
      this.remove(path);
      const mark = markOf(path);
      if (mark) fs.writeFileSync(mark, '');
      const port = record.port && !this.takenPorts().has(record.port) ? record.port : await this.freePort(path);
      return this.save(path, { ...record, port });
    });
  }

  save(path: string, record: WorktreeRecord): WorktreeRecord {
    this.database.prepare('INSERT OR REPLACE INTO worktrees VALUES (?, ?)').run(path, JSON.stringify(record));
    this.changed.emit(path);
    return record;
  }

  remove(path: string): void {
    this.database.prepare('DELETE FROM worktrees WHERE path = ?').run(path);
  }

  private takenPorts(): Set<number> {
    return new Set(this.database.prepare<[], number>("SELECT record ->> 'port' FROM worktrees").pluck().all());
  }

  /** The search starts where the path says, so that a worktree made again usually gets the same one. */
  private async freePort(path: string): Promise<number> {
    const taken = this.takenPorts();
    const start = createHash('sha256').update(path).digest().readUInt32BE();
    for (let step = 0; step < PORTS.count; step++) {
      const port = PORTS.first + ((start + step) % PORTS.count);
      if (!taken.has(port) && (await isFree(port))) return port;
    }
    throw new BelayError('port_taken', 'No port is left for another worktree. Remove some.');
  }
}
