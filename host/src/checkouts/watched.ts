import fs from 'node:fs';

/** Git changes several files for one command, and an agent several files for one step. */
const DEBOUNCE_MS = 120;

/**
 * Something that is read again when asked to, or when one of the folders that it last named changes. Reads never
 * overlap, and a request that comes during one leads to exactly one more.
 */
export class Watched {
  private readonly watchers = new Map<string, fs.FSWatcher>();
  private timer: NodeJS.Timeout | undefined;
  private reading = false;
  private again = false;
  private disposed = false;

  /** `read` resolves with the folders to watch, and never rejects. */
  constructor(private readonly read: () => Promise<string[]>) {
    void this.readNow();
  }

  refresh(): void {
    if (this.reading) this.again = true;
    else if (!this.disposed) this.timer ??= setTimeout(() => void this.readNow(), DEBOUNCE_MS);
  }

  dispose(): void {
    this.disposed = true;
    clearTimeout(this.timer);
    this.watch([]);
  }

  private async readNow(): Promise<void> {
    this.timer = undefined;
    this.reading = true;
    this.again = false;
    const folders = await this.read();
    this.reading = false;
    if (this.disposed) return;
    // What changed in a folder before it was watched is found by one more read.
    if (this.watch(folders) || this.again) this.refresh();
  }

  /** Returns whether any folder is watched that was not before. */
  private watch(folders: string[]): boolean {
    for (const folder of this.watchers.keys()) if (!folders.includes(folder)) this.unwatch(folder);
    const watchedBefore = this.watchers.size;
    for (const folder of folders) {
      if (this.watchers.has(folder)) continue;
      try {
        const watcher = fs.watch(folder, (_, name) => this.changed(folder, name));
        this.watchers.set(
          folder,
          watcher.on('error', () => this.unwatch(folder)),
        );
      } catch {
        // It does not exist yet, or the system has no watchers left. Turn ends and window focus still bring reads.
      }
    }
    return this.watchers.size > watchedBefore;
  }

  private changed(folder: string, name: string | null): void {
    if (name?.endsWith('.lock')) return;
    // A watcher dies with its folder, which git removes and makes again, and then reports the folder's own name.
    if (name && folder.endsWith(`/${name}`)) this.unwatch(folder);
    this.refresh();
  }

  private unwatch(folder: string): void {
    this.watchers.get(folder)?.close();
    this.watchers.delete(folder);
  }
}
