import fs from 'node:fs';
import path from 'node:path';
import { inject, singleton } from 'tsyringe';
import { LOG, type Log } from '../log';
import { layoutOf } from '../projects';
import { hasProcess, Sessions, type SessionRecord } from '../sessions';
import { entriesOf, lstatOf } from './real-paths';

/**
 * Git neither moves nor removes a worktree whose git folder holds `modules`, even an empty one. So the placeholder
 * there goes with the checkout's last confined session. It cannot go sooner, since the guard would go with it.
 */
@singleton()
export class SubmoduleGuards {
  private readonly running = new Set<string>();

  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(LOG) private readonly log: Log,
  ) {}

  start(): void {
    const confined = this.sessions.all().filter(({ options }) => options.sandbox);
    for (const { id } of confined.filter(hasProcess)) this.running.add(id);
    for (const checkout of new Set(confined.map((record) => record.checkout))) this.lift(checkout);
    this.sessions.onChanged(({ id, sandbox }) => sandbox && this.follow(this.sessions.get(id)));
  }

  private follow(record: SessionRecord): void {
    if (hasProcess(record)) this.running.add(record.id);
    else if (this.running.delete(record.id)) this.lift(record.checkout);
  }

  private lift(checkout: string | null): void {
    if (!checkout || [...this.running].some((id) => this.sessions.find(id)?.checkout === checkout)) return;
    try {
      const layout = layoutOf(checkout);
      if (!layout?.linked || layout.checkout !== checkout) return;
      const modules = path.join(layout.gitDir, 'modules');
      if (lstatOf(modules)?.isDirectory() && entriesOf(modules).length === 0) fs.rmdirSync(modules);
    } catch (err) {
      this.log.warn({ err, checkout }, 'the placeholder for submodules could not be removed');
    }
  }
}
