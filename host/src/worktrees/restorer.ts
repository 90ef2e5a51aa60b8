import fs from 'node:fs';
import path from 'node:path';
import { BelayError } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { WorktreeRecords } from '../checkouts';
import { Git, listWorktrees } from '../git';
import { removeTree } from '../processes';
import type { Layout } from '../projects';
import { Attic } from './attic';
import { AtticTable, type SavedWorktree } from './attic-table';
import { firstFree } from './names';
import { copyEntry, lstatOf, passesLink } from './tree-files';
import { realPathOf, Worktrees } from './worktrees';

/** Brings removed worktrees back. What was saved is kept until that has fully worked. */
@singleton()
export class Restorer {
  constructor(
    @inject(Attic) private readonly attic: Attic,
    @inject(AtticTable) private readonly table: AtticTable,
    @inject(Worktrees) private readonly worktrees: Worktrees,
    @inject(WorktreeRecords) private readonly records: WorktreeRecords,
    @inject(Git) private readonly git: Git,
  ) {}

  async restore(
    repository: Layout,
    reference: string,
  ): Promise<{ path: string; branch: string | null; notices: string[] }> {
    const saved = this.find(repository, reference);
    const { head } = saved;
    if (!head)
      throw new BelayError(
        'wrong_state',
        `${saved.path} had no commit. Its files are in ${this.attic.folderOf(saved.id)}.`,
      );
    const listed = await listWorktrees(this.git, repository.main);
    const folder = firstFree(saved.path, (each) => fs.existsSync(each) || listed.some((other) => other.path === each));
    const { branch, exists } = await this.branchFor(
      repository,
      saved,
      listed.map((each) => each.branch),
    );

    try {
      const how = !branch
        ? ['--detach', '--', folder, head]
        : exists
          ? ['--', folder, branch]
          : ['--no-track', '-b', branch, '--', folder, head];
      await this.worktrees.add(repository, how);
      await this.putFilesBack(repository, saved, folder);
      if (saved.staged) await this.git.read(folder, ['read-tree', saved.staged]);
      if (saved.upstream && !exists) await this.git.run(folder, ['branch', `--set-upstream-to=${saved.upstream}`]);
      const ownBranch = exists ? saved.record?.ownBranch : (branch ?? undefined);
      await this.records.add(folder, { ...saved.record, ownBranch, setupPending: saved.record?.start !== undefined });
    } catch (error) {
      await this.worktrees.erase(repository, folder, branch && !exists ? { name: branch, at: head } : undefined);
      throw error;
    }
    await this.attic.forget(saved);
    const notices = [
      ...(folder === saved.path ? [] : [`${saved.path} is taken, so it is now in ${folder}.`]),
      ...(branch === saved.branch ? [] : [`${saved.branch} has moved on or is in use, so the work is on ${branch}.`]),
    ];
    return { path: folder, branch, notices };
  }

  private find({ commonDir }: Layout, reference: string): SavedWorktree {
    const all = this.table.of(commonDir);
    const folder = path.isAbsolute(reference) ? realPathOf(reference) : undefined;
    const saved = all.find((each) => each.id === reference || each.branch === reference || each.path === folder);
    if (saved) return saved;
    const known = [...new Set(all.map((each) => each.branch ?? each.path))].slice(0, 10).join(', ');
    throw new BelayError('not_found', `No removed worktree is called "${reference}". There are: ${known || 'none'}.`);
  }

  /** A branch that has the name now is used only if it is free and has not moved. It is never reset. */
  private async branchFor({ main }: Layout, { branch, head }: SavedWorktree, held: (string | null)[]) {
    const now = branch && (await this.git.commitOf(main, `refs/heads/${branch}`));
    if (!now) return { branch, exists: false };
    if (now === head && !held.includes(branch)) return { branch, exists: true };
    const names = (await this.git.read(main, ['for-each-ref', '--format=%(refname:lstrip=2)', 'refs/heads'])).split(
      '\n',
    );
    return { branch: firstFree(`${branch}-restored`, (name) => names.includes(name)), exists: false };
  }

  private async putFilesBack(repository: Layout, { id, kept, deleted }: SavedWorktree, folder: string): Promise<void> {
    const attic = this.attic.folderOf(id);
    if (kept.includes('.')) {
      throw new BelayError(
        'wrong_state',
        `That folder was no longer a worktree when it was removed. Its files are in ${attic}/files.`,
      );
    }
    // All are cleared first, since a file may have become a folder, or a link, or the other way round.
    for (const entry of [...deleted, ...kept].map((each) => each.replace(/\/$/, ''))) {
      if (!(await passesLink(folder, entry)) && (await lstatOf(path.join(folder, entry))))
        await removeTree(path.join(folder, entry));
    }
    // A folder's copy brings what is under it.
    for (const entry of kept.toSorted()) {
      if (!(await lstatOf(path.join(folder, entry.replace(/\/$/, '')))))
        await copyEntry(path.join(attic, 'files'), folder, entry);
    }
    const gitDir = await this.worktrees.gitDirOf(repository, folder);
    if (gitDir && fs.existsSync(path.join(attic, 'modules'))) await copyEntry(attic, gitDir, 'modules');
  }
}
