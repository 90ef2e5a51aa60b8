import fs from 'node:fs';
import { inject, singleton } from 'tsyringe';
import { LOG, type Log } from '../log';
import { Kernel } from './kernel';

/** An editor saves in several steps, and a package is copied file by file. */
const DEBOUNCE_MS = 150;

/** Refreshes the kernel when a dropped-in plugin is added, changed or removed. */
@singleton()
export class PluginWatcher {
  private watchers: fs.FSWatcher[] = [];
  private timer: NodeJS.Timeout | undefined;

  constructor(
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(LOG) private readonly log: Log,
  ) {}

  start(): void {
    this.kernel.onChanged(() => this.watch());
    this.watch();
  }

  /** Each folder on its own: a recursive watch would descend into a package's node_modules. */
  private watch(): void {
    for (const watcher of this.watchers) watcher.close();
    this.watchers = [...new Set(this.kernel.droppedInFolders)].flatMap((folder) => {
      try {
        return fs.watch(folder, () => this.refreshSoon()).on('error', () => this.refreshSoon());
      } catch (error) {
        this.log.warn({ err: error, folder }, 'cannot watch for plugin changes');
        return [];
      }
    });
    // Whatever changed while nothing was watching is found by one more look.
    this.refreshSoon();
  }

  private refreshSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.kernel.refresh(), DEBOUNCE_MS);
  }
}
