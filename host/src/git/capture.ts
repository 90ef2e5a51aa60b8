import { randomBytes } from 'node:crypto';
import fs from 'node:fs/promises';
import path from 'node:path';
import { BelayError } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { whenMissing } from '../base';
import { Home } from '../home';
import type { Layout } from '../projects';
import { Git, gitsWords } from './git';
import { indexInfo, type IndexEntry } from './index-info';

/** Belay's own commits need no identity from the user, and no signature. */
export const OWN_IDENTITY = {
  GIT_AUTHOR_NAME: 'Belay',
  GIT_AUTHOR_EMAIL: 'belay@localhost',
  GIT_COMMITTER_NAME: 'Belay',
  GIT_COMMITTER_EMAIL: 'belay@localhost',
};

const OWN_INDEX_FLAGS = ['-c', 'core.splitIndex=false', '-c', 'core.safecrlf=false'];
const ADD_ALL = [...OWN_INDEX_FLAGS, 'add', '--all'];

/** The options that point git at an index of Belay's. */
interface OwnIndex {
  env: { GIT_INDEX_FILE: string };
}

export type WorkingTree = Pick<Layout, 'gitDir'> & { checkout: string };

/** Records checkouts as commits, through an index of its own. The user's index, HEAD and stash are never touched. */
@singleton()
export class Capture {
  constructor(
    @inject(Git) private readonly git: Git,
    @inject(Home) private readonly home: Home,
  ) {}

  /** A commit on top of HEAD with every file as it is now, untracked ones included. No ref points to it yet. */
  workingTree(tree: WorkingTree): Promise<string> {
    return this.withIndexCopy(tree, async (options) => {
      await this.git.read(tree.checkout, ADD_ALL, options);
      return this.commitIndex(tree, options);
    });
  }

  /** A tree of every file that git can read now. `skipped` says why it could not read the others. */
  readableFiles(tree: WorkingTree): Promise<{ tree: string; skipped?: string }> {
    return this.withIndexCopy(tree, async (options) => {
      const added = await this.git.run(tree.checkout, [...ADD_ALL, '--ignore-errors'], options);
      if (added.exitCode > 1) throw new BelayError('git_failed', `git add failed: ${gitsWords(added)}`);
      const id = await this.writeTree(tree.checkout, options);
      return { tree: id, skipped: added.exitCode === 0 ? undefined : gitsWords(added) };
    });
  }

  /** A tree like `base`, but for the given entries. */
  patched(cwd: string, base: string, entries: readonly IndexEntry[]): Promise<string> {
    return this.withOwnIndex(async (options) => {
      const run = (args: string[], input?: string) =>
        this.git.read(cwd, [...OWN_INDEX_FLAGS, ...args], { ...options, input });
      await run(['read-tree', base]);
      await run(['update-index', '-z', '--index-info'], indexInfo(entries, base.length));
      return run(['write-tree']);
    });
  }

  /** A commit on top of HEAD with what is staged. It rejects while a conflict is unresolved. */
  staged(tree: WorkingTree): Promise<string> {
    return this.withIndexCopy(tree, (options) => this.commitIndex(tree, options));
  }

  private async commitIndex({ checkout }: WorkingTree, options: OwnIndex): Promise<string> {
    const [tree, head] = await Promise.all([this.writeTree(checkout, options), this.git.commitOf(checkout, 'HEAD')]);
    const args = ['commit-tree', '--no-gpg-sign', '-m', 'Snapshot by Belay', ...(head ? ['-p', head] : []), tree];
    return this.git.read(checkout, args, { env: OWN_IDENTITY });
  }

  /** The index's last use. Dated ahead, it spares git reading again each file that was written in the same second. */
  private async writeTree(checkout: string, options: OwnIndex): Promise<string> {
    const ahead = new Date(Date.now() + 2000);
    await fs.utimes(options.env.GIT_INDEX_FILE, ahead, ahead).catch(whenMissing(undefined));
    return this.git.read(checkout, ['write-tree'], options);
  }

  /** A copy knows which files are unchanged, so git reads only the others. */
  private withIndexCopy<Result>({ gitDir }: WorkingTree, use: (options: OwnIndex) => Promise<Result>): Promise<Result> {
    return this.withOwnIndex(async (options) => {
      const copy = options.env.GIT_INDEX_FILE;
      const original = path.join(gitDir, 'index');
      const stats = await fs.stat(original).catch(whenMissing(undefined));
      if (stats) {
        await fs.copyFile(original, copy, fs.constants.COPYFILE_FICLONE);
        // Git rereads files that are as new as the index, so a later date would hide an edit made in that instant.
        await fs.utimes(copy, stats.atime, Math.floor(stats.mtimeMs) / 1000);
      }
      return use(options);
    });
  }

  private async withOwnIndex<Result>(use: (options: OwnIndex) => Promise<Result>): Promise<Result> {
    const index = path.join(this.home.run, `index.${randomBytes(6).toString('hex')}`);
    try {
      return await use({ env: { GIT_INDEX_FILE: index } });
    } finally {
      await Promise.all([index, `${index}.lock`].map((file) => fs.rm(file, { force: true })));
    }
  }
}
