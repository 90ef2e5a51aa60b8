import { inject, singleton } from 'tsyringe';
import { Bases, Locator, shortRef } from '../checkouts';
import { Capture, Git, isMergedInto, splitNul, tryMerge } from '../git';

/** What one checkout holds that its base does not. */
export interface Work {
  /** The checkout as it is now, on top of its HEAD. */
  commit: string;
  /** Equal for two readings whose commits would merge alike. */
  key: string;
  files: ReadonlySet<string>;
  linked: boolean;
  base: { name: string; tip: string; conflicts: string[] } | undefined;
}

/** Reads a checkout's work, and tries it against others in memory. */
@singleton()
export class WorkReader {
  constructor(
    @inject(Git) private readonly git: Git,
    @inject(Capture) private readonly capture: Capture,
    @inject(Bases) private readonly bases: Bases,
    @inject(Locator) private readonly locator: Locator,
  ) {}

  /** Nothing before the first commit. */
  async read(checkout: string): Promise<Work | undefined> {
    const layout = this.locator.checkout({ path: checkout });
    const [branch, head] = await Promise.all([this.git.branchOf(checkout), this.git.commitOf(checkout, 'HEAD')]);
    if (!head) return undefined;
    const commit = await this.capture.workingTree(layout);
    const tree = await this.git.read(checkout, ['rev-parse', `${commit}^{tree}`]);

    const ref = layout.linked ? await this.baseOfWorktree(layout, branch) : await this.upstreamOf(checkout, branch);
    const tip = ref && (await this.git.commitOf(checkout, ref));
    const fork = tip && (await this.git.ask(checkout, 'merge-base', head, tip));
    // Commits that were squashed into the base are no longer this checkout's work, and would only conflict with it.
    const isLanded = fork && fork !== head && fork !== tip && (await isMergedInto(this.git, checkout, head, tip));
    // The main checkout's commits are what the worktrees land on, so each has those as its base already.
    const since = layout.linked && fork && !isLanded ? fork : head;
    const files = await this.filesBetween(checkout, since, commit);
    const work = { commit, key: `${head} ${tree} ${tip}`, files, linked: layout.linked };
    if (!ref || !fork) return { ...work, base: undefined };

    const conflicts = fork === tip ? [] : (await tryMerge(this.git, checkout, commit, tip)).conflicts;
    return {
      ...work,
      base: { name: shortRef(ref), tip, conflicts: isLanded ? conflicts.filter((file) => files.has(file)) : conflicts },
    };
  }

  /** Leaves out what one of them has only against its base, which the other may simply have taken in. */
  async conflictsBetween(cwd: string, ours: Work, theirs: Work): Promise<string[]> {
    const [own, others] = await Promise.all([this.filesFacing(cwd, ours, theirs), this.filesFacing(cwd, theirs, ours)]);
    const isShared = (file: string) => own.has(file) && others.has(file);
    const isWithABase = (file: string) => [ours, theirs].some(({ base }) => base?.conflicts.includes(file));
    if (![...own].some(isShared)) return [];
    const { conflicts } = await tryMerge(this.git, cwd, ours.commit, theirs.commit);
    return conflicts.filter((file) => isShared(file) || !isWithABase(file));
  }

  /** Those of the main checkout's commits that a worktree's base lacks are work too, as on a branch of its own. */
  private async filesFacing(cwd: string, work: Work, other: Work): Promise<ReadonlySet<string>> {
    const fork = !work.linked && other.base && (await this.git.ask(cwd, 'merge-base', work.commit, other.base.tip));
    return fork ? this.filesBetween(cwd, fork, work.commit) : work.files;
  }

  private async filesBetween(cwd: string, from: string, to: string): Promise<Set<string>> {
    return new Set(splitNul(await this.git.read(cwd, ['diff', '--name-only', '--no-renames', '-z', from, to, '--'])));
  }

  private async baseOfWorktree(layout: { main: string; checkout: string }, branch: string | null) {
    const base = await this.bases.of(layout, { path: layout.checkout, branch });
    return base && (await this.bases.newest(layout.checkout, base))?.ref;
  }

  private async upstreamOf(checkout: string, branch: string | null) {
    return branch ? (await this.bases.local(checkout, branch))?.upstream?.ref : undefined;
  }
}
