import fs from 'node:fs';
import path from 'node:path';
import { inject, singleton } from 'tsyringe';
import { LOG, type Log } from '../log';
import { hasProcess, Sessions } from '../sessions';
import { DATABASE, type Database } from '../store';
import { lstatOf, type Link } from './real-paths';

type Kept = Pick<Link, 'path' | 'target'>;

/**
 * A setting that is a link in a shared folder, as in a profile, cannot be made read-only: only its target can. So
 * while any confined session runs, a link that has been replaced is put back, and what replaced it is set aside.
 */
@singleton()
export class KeptLinks {
  private readonly watchers = new Map<string, fs.FSWatcher>();

  constructor(
    @inject(DATABASE) private readonly database: Database,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(LOG) private readonly log: Log,
  ) {}

  start(): void {
    this.watch();
    this.sessions.onChanged(({ sandbox, pid, state }) => sandbox && !pid && state !== 'starting' && this.review());
    this.review();
  }

  keep(links: readonly Kept[]): void {
    const insert = this.database.prepare('INSERT OR IGNORE INTO kept_links VALUES (?, ?)');
    for (const link of links) insert.run(link.path, link.target);
    this.watch();
  }

  restore(): void {
    for (const link of this.all()) {
      try {
        this.putBack(link);
      } catch (err) {
        this.log.warn({ err, link }, 'a link could not be put back');
      }
    }
  }

  private review(): void {
    this.restore();
    if (this.confined().length > 0) return;
    this.database.prepare('DELETE FROM kept_links').run();
    for (const watcher of this.watchers.values()) watcher.close();
    this.watchers.clear();
  }

  private putBack({ path: file, target }: Kept): void {
    const there = lstatOf(file);
    if (there?.isSymbolicLink() && fs.readlinkSync(file) === target) return;
    const aside = `${file}.${Date.now()}.refused`;
    if (there) fs.renameSync(file, aside);
    fs.symlinkSync(target, file);
    const notice = `The link ${file} was changed while a confined session ran, so Belay put it back.${there ? ` What replaced it is now ${aside}.` : ''}`;
    for (const { id } of this.confined())
      this.sessions.update(id, ({ run }) => ({ run: { ...run, notices: [...run.notices.slice(-9), notice] } }));
  }

  private watch(): void {
    for (const folder of new Set(this.all().map((link) => path.dirname(link.path)))) {
      if (this.watchers.has(folder) || !lstatOf(folder)) continue;
      const watcher = fs.watch(folder, { persistent: false }, (event) => event === 'rename' && this.restore());
      this.watchers.set(
        folder,
        watcher.on('error', (err) => this.log.warn({ err, folder }, 'a shared folder cannot be watched')),
      );
    }
  }

  private confined() {
    return this.sessions.all().filter((record) => record.options.sandbox && hasProcess(record));
  }

  private all(): Kept[] {
    return this.database.prepare<[], Kept>('SELECT path, target FROM kept_links').all();
  }
}
