import fs from 'node:fs';
import path from 'node:path';
import { BelayError, messageOf, type Worktree } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { readTextIfPresent, whenMissing } from '../base';
import { StatusReader, WorktreeRecords } from '../checkouts';
import { Git, listWorktrees, type ListedWorktree } from '../git';
import { removeTree } from '../processes';
import type { Layout } from '../projects';

const CHECKOUT_TIMEOUT_MS = 30 * 60_000;

/** A path as git would have recorded it, even when its last part is gone. */
export function realPathOf(file: string): string {
  return fs.existsSync(file) || path.dirname(file) === file
    ? fs.realpathSync(file)
    : path.join(realPathOf(path.dirname(file)), path.basename(file));
}

/** A repository's linked worktrees as git knows them, whoever made them. */
@singleton()
export class Worktrees {
  constructor(
    @inject(Git) private readonly git: Git,
    @inject(StatusReader) private readonly reader: StatusReader,
    @inject(WorktreeRecords) private readonly records: WorktreeRecords,
  ) {}

  async linked({ main }: Layout): Promise<ListedWorktree[]> {
    return (await listWorktrees(this.git, main)).filter(({ linked }) => linked);
  }

  async describe({ path: folder, branch }: Pick<ListedWorktree, 'path' | 'branch'>): Promise<Worktree> {
    const [{ status, base }, { port }] = await Promise.all([this.reader.read(folder), this.records.ensure(folder)]);
    const dirty = status && status.changedFiles > 0;
    return {
      branch,
      path: folder,
      dirty,
      port,
      base,
      merged: status?.merged ?? false,
      missing: !fs.existsSync(folder),
    };
  }

  /** By branch or absolute path. */
  async find(repository: Layout, reference: string): Promise<ListedWorktree> {
    const all = await listWorktrees(this.git, repository.main);
    const folders = path.isAbsolute(reference) ? [reference, realPathOf(reference)] : [];
    const found = all.find((each) => each.branch === reference || folders.includes(each.path));
    if (found?.linked) return found;
    if (found)
      throw new BelayError(
        'wrong_state',
        `${found.path} is the main checkout, not a worktree. Choose one from \`belay worktree list\`.`,
      );
    const known = all.filter(({ linked }) => linked).map((each) => each.branch ?? each.path);
    throw new BelayError(
      'not_found',
      `${repository.main} has no worktree "${reference}". It has: ${known.join(', ') || 'none'}.`,
    );
  }

  /** Git's own folder for a worktree, found from git's side since the worktree's may be gone. */
  async gitDirOf({ commonDir }: Layout, folder: string): Promise<string | undefined> {
    const parent = path.join(commonDir, 'worktrees');
    const gitDirs = (await fs.promises.readdir(parent).catch(whenMissing([]))).map((name) => path.join(parent, name));
    return gitDirs.find((gitDir) => {
      const dotGit = readTextIfPresent(path.join(gitDir, 'gitdir'))?.replace(/\n$/, '');
      return dotGit && path.dirname(path.resolve(gitDir, dotGit)) === folder;
    });
  }

  /** Runs `git worktree add`, with as many workers as there are cores. */
  async add({ main }: Layout, args: readonly string[]): Promise<void> {
    try {
      await this.git.read(main, ['-c', 'checkout.workers=0', 'worktree', 'add', '--quiet', ...args], {
        timeoutMs: CHECKOUT_TIMEOUT_MS,
      });
    } catch (cause) {
      const wayOut = /lfs/i.test(messageOf(cause)) ? ' This repository needs git-lfs: install it, and try again.' : '';
      throw new BelayError('git_failed', `${messageOf(cause)}.${wayOut}`, { cause });
    }
  }

  /** Deletes a worktree with no check at all. `git worktree remove` would refuse submodules, and `prune` take others. */
  async erase(repository: Layout, folder: string, branch: { name: string; at: string } | undefined): Promise<void> {
    const gitDir = await this.gitDirOf(repository, folder);
    await removeTree(folder);
    if (gitDir) await removeTree(gitDir);
    this.records.remove(folder);
    const isUnmoved = branch && (await this.git.commitOf(repository.main, `refs/heads/${branch.name}`)) === branch.at;
    // It fails, rightly, if the branch has been checked out elsewhere since.
    if (isUnmoved) await this.git.run(repository.main, ['branch', '--delete', '--force', '--', branch.name]);
  }
}
