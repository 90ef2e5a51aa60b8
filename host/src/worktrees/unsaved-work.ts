import path from 'node:path';
import { inject, singleton } from 'tsyringe';
import { isWithin } from '../base';
import { Bases, operationInProgress, WorktreeRecords } from '../checkouts';
import { changesIn, Git, ignoredIn, listWorktrees, splitNul, type ListedWorktree } from '../git';
import { layoutOf, type Layout } from '../projects';
import { gitlinksIn, nestedWork } from './nested-repositories';
import { includedEntries } from './seeds';
import { filesUnder, fingerprint, lstatOf } from './tree-files';

const MAX_NAMED = 5;

export interface Contents {
  /** In words: what exists nowhere else. */
  work: string[];
  /** Paths that differ from HEAD or are untracked, whether or not they exist. */
  changed: string[];
  ignored: string[];
  /** What must be saved whatever its size, though git's status does not show it. */
  precious: string[];
}

export function listOf(names: readonly string[]): string {
  const more = names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : '';
  return names.slice(0, MAX_NAMED).join(', ') + more;
}

/** Finds what removing a worktree would lose. */
@singleton()
export class UnsavedWork {
  constructor(
    @inject(Git) private readonly git: Git,
    @inject(Bases) private readonly bases: Bases,
    @inject(WorktreeRecords) private readonly records: WorktreeRecords,
  ) {}

  async in(repository: Layout, worktree: ListedWorktree): Promise<Contents> {
    const commits = await this.loneCommits(repository, worktree);
    const lone = commits.length > 0 ? [`unpushed commits (${listOf(commits)})`] : [];
    // A folder that has become a link is only a link, whatever it leads to.
    if (!(await lstatOf(worktree.path))?.isDirectory()) return { work: lone, changed: [], ignored: [], precious: [] };
    const layout = layoutOf(worktree.path);
    if (layout?.checkout !== worktree.path || layout.commonDir !== repository.commonDir) {
      return { work: ['a folder that is no longer this worktree', ...lone], changed: ['.'], ignored: [], precious: [] };
    }

    const [shown, hidden, ignored, gitlinks] = await Promise.all([
      changesIn(this.git, worktree.path),
      this.hiddenEdits(worktree.path),
      ignoredIn(this.git, worktree.path),
      gitlinksIn(this.git, worktree.path),
    ]);
    const changes = [...shown, ...hidden.map((file) => ({ path: file, untracked: false }))];
    const seeds = await this.changedSeeds(repository, worktree.path, ignored);
    const nested = (await listWorktrees(this.git, repository.main))
      .filter((other) => other.path !== worktree.path && isWithin(worktree.path, other.path))
      .map((other) => path.relative(worktree.path, other.path));
    const repositories = (await nestedWork(this.git, worktree.path, [...gitlinks, ...ignored])).filter(
      (folder) => !nested.includes(folder),
    );
    // A submodule's folder is saved even when it is clean, since its repository is.
    const precious = [...seeds, ...nested, ...repositories, ...gitlinks];
    const pathsOf = (untracked: boolean) =>
      changes.filter((change) => change.untracked === untracked).map((change) => change.path);
    const kinds = {
      'uncommitted edits': pathsOf(false),
      'untracked files': pathsOf(true),
      'changed ignored files': seeds,
      'other worktrees': nested,
      'work in nested repositories': repositories,
    };
    const named = Object.entries(kinds).flatMap(([kind, names]) =>
      names.length > 0 ? `${kind} (${listOf(names)})` : [],
    );
    const unfinished = operationInProgress(layout);
    const work = [...named, ...lone, ...(unfinished ? [`an unfinished ${unfinished}`] : [])];
    return { work, changed: [...new Set(changes.map((change) => change.path))], ignored, precious };
  }

  /** Edits to files marked assume-unchanged or skip-worktree, at which `git status` does not look. */
  private async hiddenEdits(folder: string): Promise<string[]> {
    const edited: string[] = [];
    for (const entry of splitNul(await this.git.read(folder, ['ls-files', '-v', '--stage', '-z']))) {
      const [, blob, file] = /^[hsS] 100\d+ (\w+) 0\t(.+)$/s.exec(entry) ?? [];
      // A sparse checkout marks the files that it leaves out.
      if (!file || !(await lstatOf(path.join(folder, file)))) continue;
      if ((await this.git.ask(folder, 'hash-object', '--', file)) !== blob) edited.push(file);
    }
    return edited;
  }

  /** Files such as `.env` that are neither as they were copied in nor as the main checkout has them. */
  private async changedSeeds({ main }: Layout, folder: string, ignored: string[]): Promise<string[]> {
    const seeds = this.records.find(folder)?.seeds ?? {};
    const seeded = Object.keys(seeds).filter((file) =>
      ignored.some((entry) => entry === file || (entry.endsWith('/') && file.startsWith(entry))),
    );
    const changed: string[] = [];
    const files = new Set(seeded);
    for (const entry of await includedEntries(folder, ignored)) {
      for await (const file of filesUnder(folder, entry)) files.add(file.path);
    }
    for (const file of files) {
      const now = await fingerprint(path.join(folder, file));
      if (now && now !== seeds[file] && now !== (await fingerprint(path.join(main, file)))) changed.push(file);
    }
    return changed;
  }

  /** The subjects of the commits that no other branch, tag or remote has, unless the base holds their changes. */
  private async loneCommits(repository: Layout, worktree: ListedWorktree): Promise<string[]> {
    const { main } = repository;
    const { head, branch } = worktree;
    if (!head) return [];
    const others = [...(branch ? [`--exclude=${branch}`] : []), '--branches', '--tags', '--remotes'];
    const subjects = await this.git.read(main, [
      'log',
      '--no-show-signature',
      '--format="%s"',
      head,
      '--not',
      ...others,
      '--',
    ]);
    if (subjects === '') return [];

    const base = await this.bases.of(repository, worktree);
    if (base && (await this.bases.holds(main, base, head))) return [];
    // It may have been squashed on the forge since the last fetch.
    const isFetched = base?.upstream && (await this.bases.fetch(repository, base)) === undefined;
    return isFetched && (await this.bases.holds(main, base, head)) ? [] : subjects.split('\n');
  }
}
