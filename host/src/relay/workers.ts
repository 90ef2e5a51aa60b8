import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { BelayError, type ParsedInputOf } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { KeyedQueue, shortId } from '../base';
import { Providers } from '../providers';
import { hasProcess, Launcher, Sessions, type SessionRecord } from '../sessions';
import { DATABASE, type Database } from '../store';
import { SessionOpener } from '../worktrees';
import type { ErrandRecord } from './errand-record';
import { ErrandRules } from './errand-rules';
import { Errands, type Party } from './errands';

type WorkerOrder = ParsedInputOf<'errands.open'>;

interface Worker {
  session: SessionRecord;
  /** Absent without a task. */
  errand?: ErrandRecord;
}

interface Opening {
  id: string;
  worktreeCwd: string | null;
}

/** Opens a session with a task. A repeat of an order takes up where the first was cut off. */
@singleton()
export class Workers {
  private readonly orders = new KeyedQueue();

  constructor(
    @inject(Errands) private readonly errands: Errands,
    @inject(ErrandRules) private readonly rules: ErrandRules,
    @inject(SessionOpener) private readonly opener: SessionOpener,
    @inject(Launcher) private readonly launcher: Launcher,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Providers) private readonly providers: Providers,
    @inject(DATABASE) private readonly database: Database,
  ) {}

  /** The limits apply. Whether the opener may choose these options is for the caller to check. */
  open(opener: Party, { key = randomUUID(), ...order }: WorkerOrder): Promise<Worker> {
    const ownKey = `${opener}/${key}`;
    return this.orders.run(ownKey, async () => {
      const earlier = this.errands.sentWith(opener, key);
      if (earlier) return { session: this.sessions.get(earlier.to), errand: earlier };
      const { task: text, private: isPrivate } = order;
      if (text !== undefined) this.checkTask(text, order.provider);
      const { id } = await this.start(opener, ownKey, order);
      const errand =
        text === undefined ? undefined : this.errands.send(opener, { session: id, text, private: isPrivate, key });
      return { session: this.sessions.get(id), errand };
    });
  }

  private checkTask(text: string, provider: string | undefined): void {
    this.rules.checkSize(text);
    const loaded = provider === undefined ? undefined : this.providers.get(provider);
    if (!loaded || loaded.rungs.readiness?.read) return;
    throw new BelayError(
      'unsupported',
      `Belay cannot see when ${loaded.plugin.name} is ready for a prompt, so it takes no task. Choose an agent.`,
    );
  }

  private async start(openedBy: Party, key: string, { task, pinned, ...input }: WorkerOrder): Promise<SessionRecord> {
    const { id, worktreeCwd } = this.openingFor(key);
    const started = this.sessions.find(id);
    // The host died between storing the card and starting its process.
    if (started?.run.pid === null && !hasProcess(started))
      return this.launcher.resume(id, { shell: false, fresh: true });
    if (started) return started;

    const where = worktreeCwd && fs.existsSync(worktreeCwd) ? { cwd: worktreeCwd, worktree: undefined } : {};
    const onWorktree = (cwd: string) =>
      this.database.prepare('UPDATE openings SET worktree_cwd = ? WHERE key = ?').run(cwd, key);
    const facets = pinned ? { pinned } : undefined;
    return this.opener.open({ ...input, ...where }, { id, openedBy, facets, task, onWorktree });
  }

  private openingFor(key: string): Opening {
    this.database.prepare('INSERT OR IGNORE INTO openings VALUES (?, ?, NULL, ?)').run(key, shortId(), Date.now());
    const sql = 'SELECT session_id AS id, worktree_cwd AS worktreeCwd FROM openings WHERE key = ?';
    return this.database.prepare(sql).get(key) as Opening;
  }
}
