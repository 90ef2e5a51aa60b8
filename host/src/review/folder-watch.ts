import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { inject, singleton } from 'tsyringe';
import { LiveCheckouts, Watched } from '../checkouts';
import { Git, splitNul } from '../git';

/** The system's watchers are shared with the user's editors and dev servers. */
const MAX_FOLDERS = 1000;
const MAX_CHECKOUTS = 4;
/** A window that shows the diff asks again after each change, and well within this. */
const UNANSWERED_MS = 20_000;

interface Watch {
  folders: string[];
  watched?: Watched;
  unansweredSince?: number;
}

/**
 * Watches the folders of a checkout while its diff is on screen, for edits that no agent reports. Nobody has to say
 * when they have stopped looking: a change that no window asks about ends the watch.
 */
@singleton()
export class FolderWatch {
  private readonly watches = new Map<string, Watch>();

  constructor(
    @inject(Git) private readonly git: Git,
    @inject(LiveCheckouts) private readonly live: LiveCheckouts,
  ) {}

  /** `tree` holds no ignored folder. Where there are too many of the others, those of `changed` files come first. */
  async renew(checkout: string, tree: string, changed: readonly string[]): Promise<void> {
    const all = splitNul(await this.git.read(checkout, ['ls-tree', '-r', '-d', '-z', '--name-only', tree]));
    const wanted = new Set(['.', ...changed.map((file) => path.dirname(file)), ...all]);
    const folders = [...wanted]
      .slice(0, MAX_FOLDERS)
      .map((folder) => path.join(checkout, folder))
      .sort();

    const watch: Watch = this.watches.get(checkout) ?? { folders };
    if (!isDeepStrictEqual(folders, watch.folders)) watch.watched?.refresh();
    watch.folders = folders;
    watch.watched ??= new Watched(() => Promise.resolve(this.announce(checkout, watch)));
    watch.unansweredSince = undefined;
    this.watches.delete(checkout);
    this.watches.set(checkout, watch);
    for (const oldest of [...this.watches.keys()].slice(0, -MAX_CHECKOUTS)) this.end(oldest);
  }

  end(checkout: string): void {
    this.watches.get(checkout)?.watched?.dispose();
    this.watches.delete(checkout);
  }

  private announce(checkout: string, watch: Watch): string[] {
    watch.unansweredSince ??= Date.now();
    if (Date.now() - watch.unansweredSince > UNANSWERED_MS) this.end(checkout);
    this.live.refresh(checkout);
    return watch.folders;
  }
}
