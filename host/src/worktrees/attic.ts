import fs from 'node:fs';
import path from 'node:path';
import { BelayError, messageOf } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { DAY_MS, readTextIfPresent, shortId } from '../base';
import { Bases, WorktreeRecords } from '../checkouts';
import { Capture, Git, OWN_IDENTITY, type ListedWorktree } from '../git';
import { Home } from '../home';
import { removeTree } from '../processes';
import type { Layout } from '../projects';
import { Settings } from '../settings';
import { AtticTable, type SavedWorktree } from './attic-table';
import { copyEntry, filesUnder, lstatOf, passesLink } from './tree-files';
import { listOf, type Contents } from './unsaved-work';
import { Worktrees } from './worktrees';

/** An ignored entry above either is taken for something that can be built again, such as node_modules. */
const MAX_IGNORED = { files: 1000, bytes: 50 * 1024 * 1024 };
const AUTOSTASHES = ['rebase-merge/autostash', 'rebase-apply/autostash', 'MERGE_AUTOSTASH'];

const refOfSaved = (id: string) => `refs/belay/removed/${id}`;

async function isSmall(folder: string, entry: string): Promise<boolean> {
  let [files, bytes] = [0, 0];
  for await (const { size } of filesUnder(folder, entry)) {
    if (++files > MAX_IGNORED.files || (bytes += size) > MAX_IGNORED.bytes) return false;
  }
  return true;
}

/** Keeps what a removed worktree held. Commits stay in git; files are kept raw, since git would change or skip some. */
@singleton()
export class Attic {
  constructor(
    @inject(AtticTable) private readonly table: AtticTable,
    @inject(Git) private readonly git: Git,
    @inject(Capture) private readonly capture: Capture,
    @inject(Worktrees) private readonly worktrees: Worktrees,
    @inject(WorktreeRecords) private readonly records: WorktreeRecords,
    @inject(Bases) private readonly bases: Bases,
    @inject(Settings) private readonly settings: Settings,
    @inject(Home) private readonly home: Home,
  ) {}

  /** The worktree's files are under `files`, and its submodules' repositories under `modules`. */
  folderOf(id: string): string {
    return path.join(this.home.attic, id);
  }

  /** Rejects unless everything is safe, so that the caller may then delete the worktree. */
  async save(
    repository: Layout,
    worktree: ListedWorktree,
    contents: Contents,
  ): Promise<{ saved: SavedWorktree; notices: string[] }> {
    const id = shortId();
    const { path: folder, branch, head } = worktree;
    try {
      const gitDir = await this.worktrees.gitDirOf(repository, folder);
      const { kept, deleted, dropped } = await this.copyFiles(id, folder, gitDir, contents);
      // An unresolved conflict has no tree. Its files, markers and all, are kept as they are.
      const staged =
        gitDir && contents.changed.length > 0
          ? await this.capture.staged({ checkout: folder, gitDir }).catch(() => null)
          : null;
      const tip = staged ?? head;
      if (tip) await this.git.read(repository.main, ['update-ref', refOfSaved(id), tip]);
      const upstream = (branch && (await this.bases.local(repository.main, branch))?.upstream?.ref) || null;
      const saved: SavedWorktree = {
        ...{ id, branch, path: folder, removedAt: Date.now(), work: contents.work, repository: repository.commonDir },
        ...{ head, staged, kept, deleted, upstream, record: this.records.find(folder) },
      };
      const notices = gitDir ? await this.keepAutostash(repository, gitDir, folder) : [];
      if (dropped.length > 0) notices.push(`These large ignored entries were not saved: ${listOf(dropped)}.`);
      this.table.add(saved);
      return { saved, notices };
    } catch (cause) {
      await removeTree(this.folderOf(id));
      throw new BelayError('unsaved_work', `${folder} could not be saved, so it is not removed: ${messageOf(cause)}`, {
        cause,
      });
    }
  }

  async forget({ id, repository }: SavedWorktree): Promise<void> {
    this.table.remove(id);
    await removeTree(this.folderOf(id));
    if (fs.existsSync(repository)) await this.git.run(repository, ['update-ref', '-d', refOfSaved(id)]);
  }

  async forgetExpired(): Promise<void> {
    const days = this.settings.get('worktrees.keepRemovedDays');
    for (const saved of this.table.removedBefore(Date.now() - days * DAY_MS)) await this.forget(saved);
  }

  private async copyFiles(
    id: string,
    folder: string,
    gitDir: string | undefined,
    { changed, ignored, precious }: Contents,
  ) {
    const files = path.join(this.folderOf(id), 'files');
    const outcome = { kept: [] as string[], deleted: [] as string[], dropped: [] as string[] };
    const wanted = new Set([...changed, ...precious]);
    for (const entry of ignored) {
      if (await isSmall(folder, entry)) wanted.add(entry);
      else outcome.dropped.push(entry);
    }
    // A submodule's commits live in the worktree's own git folder, and may exist nowhere else.
    if (gitDir && fs.existsSync(path.join(gitDir, 'modules'))) await copyEntry(gitDir, this.folderOf(id), 'modules');
    for (const entry of wanted) {
      const exists = !(await passesLink(folder, entry)) && (await lstatOf(path.join(folder, entry)));
      // Such a name has been misread, and the file would look deleted.
      if (!exists && entry.includes('\uFFFD')) throw new Error(`the name of ${entry} is not UTF-8. Rename it`);
      if (exists) await copyEntry(folder, files, entry);
      outcome[exists ? 'kept' : 'deleted'].push(entry);
    }
    return outcome;
  }

  /** An unfinished rebase or merge may hold edits that it put aside. They go where `git rebase --quit` puts them. */
  private async keepAutostash({ main }: Layout, gitDir: string, folder: string): Promise<string[]> {
    const commit = AUTOSTASHES.map((file) => readTextIfPresent(path.join(gitDir, file))?.trim()).find(Boolean);
    if (!commit) return [];
    await this.git.read(main, ['stash', 'store', '--message', `Autostash of ${folder}`, commit], { env: OWN_IDENTITY });
    return ['The edits that git had put aside there are now in `git stash list`.'];
  }
}
