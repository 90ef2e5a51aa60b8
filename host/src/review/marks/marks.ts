import { createHash } from 'node:crypto';
import { GIT_MODES, type DrawnFile, type FileVersion } from '@belay/sdk';
import QuickLRU from 'quick-lru';
import { inject, singleton } from 'tsyringe';
import { KeyedQueue } from '../../base';
import type { CheckoutLayout } from '../../checkouts';
import {
  Blobs,
  checkNameable,
  entriesOf,
  isNameable,
  remembered,
  Trees,
  type Comparison,
  type ListedChange,
} from '../../diffs';
import { Capture, Git, OWN_IDENTITY, type IndexEntry } from '../../git';
import { MarkTable } from './mark-table';

/** A commit that holds every reviewed content, which git would otherwise collect as garbage. */
const KEEPING_REF = 'refs/belay/reviewed';

const keyOf = ({ path, version }: IndexEntry) => `${version?.mode} ${version?.id} ${path}`;
const pathsOf = ({ files }: Comparison) => new Set(files.flatMap(entriesOf).map(({ path }) => path));
const blobsOf = (versions: FileVersion[]) =>
  versions.flatMap((version) => (version && version.mode !== GIT_MODES.submodule ? version.id : []));

/** Remembers the exact content of what was reviewed. A mark knows nothing of commits, and so outlasts a rebase. */
@singleton()
export class Marks {
  private readonly reviewedTrees = new QuickLRU<string, Promise<string>>({ maxSize: 64 });
  private readonly keeping = new KeyedQueue();

  constructor(
    @inject(MarkTable) private readonly table: MarkTable,
    @inject(Git) private readonly git: Git,
    @inject(Capture) private readonly capture: Capture,
    @inject(Trees) private readonly trees: Trees,
    @inject(Blobs) private readonly blobs: Blobs,
  ) {}

  async add(layout: CheckoutLayout, files: readonly DrawnFile[]): Promise<void> {
    const entries = files.flatMap(entriesOf);
    await this.blobs.largestOf(layout.checkout, blobsOf(entries.map(({ version }) => version)));
    // One odd name does not hold up the marks of all the others.
    const nameable = entries.filter(({ path }) => isNameable(path));
    this.table.put(layout, nameable, await this.git.branchOf(layout.checkout));
    await this.keep(layout);
    checkNameable(entries.map(({ path }) => path));
  }

  /**
   * A mark takes a whole content, while a turn or the uncommitted work shows only its last changes. These are the
   * files whose diff began at a content that is neither the base's nor marked.
   */
  async withUnshownChanges(layout: CheckoutLayout, base: string, files: readonly DrawnFile[]): Promise<string[]> {
    const marked = new Set(this.table.inRepository(layout).map(({ path, version }) => `${version?.id} ${path}`));
    const doubtful = files.filter(
      ({ path, oldPath, before, after }) =>
        before && !marked.has(`${before.id} ${oldPath ?? path}`) && !marked.has(`${after?.id} ${path}`),
    );
    if (doubtful.length === 0) return [];
    const inBase = await this.trees.idsAt(
      layout.checkout,
      base,
      doubtful.map(({ path, oldPath }) => oldPath ?? path),
    );
    return doubtful.flatMap(({ path, oldPath, before }) => (inBase.get(oldPath ?? path) === before?.id ? [] : path));
  }

  /** Goes back to the mark before, so that a stray click does not bring back what had been read. */
  remove(layout: CheckoutLayout, files: readonly DrawnFile[]): void {
    this.table.withdraw(layout, files.flatMap(entriesOf));
  }

  /** Tells whether a change ends in a content that is marked. */
  checker(layout: CheckoutLayout): (file: ListedChange) => boolean {
    const own = this.table.inRepository(layout).filter(({ checkout }) => checkout === layout.checkout);
    const marked = new Set(own.map(keyOf));
    return (file) => marked.size > 0 && entriesOf(file).every((entry) => marked.has(keyOf(entry)));
  }

  /** Marks what was reviewed in another checkout, such as a worktree that has landed here. */
  async adopt(layout: CheckoutLayout, work: Comparison, branch: string | null): Promise<void> {
    const marks = this.table.inRepository(layout);
    const read = new Set(marks.map(keyOf));
    for (const mark of marks) if (mark.checkout === layout.checkout && !mark.settled) read.delete(keyOf(mark));
    const known = read.size > 0 ? work.files.flatMap(entriesOf).filter((entry) => read.has(keyOf(entry))) : [];
    if (known.length === 0) return;
    this.table.put(layout, known, branch);
    await this.keep(layout);
  }

  /** A branch's work less what was reviewed: the difference from its base with each marked content put in. */
  async subtract(layout: CheckoutLayout, work: Comparison, branch: string | null): Promise<Comparison> {
    const { checkout } = layout;
    const changed = pathsOf(work);
    // A file that is as the base has it was changed back only if it was marked on this branch.
    const marks = this.table
      .inRepository(layout)
      .filter((mark) => mark.checkout === checkout && !mark.settled)
      .filter((mark) => changed.has(mark.path) || !branch || (mark.branch ?? branch) === branch);
    if (marks.length === 0) return work;

    const rest = await this.trees.compare(checkout, await this.reviewedTree(checkout, work.from, marks), work.to);
    const unreviewed = pathsOf(rest);
    // What others do to a file after the base has taken it in is not this branch's work.
    const absorbed = marks.filter(({ path }) => !changed.has(path) && !unreviewed.has(path));
    this.table.settle(checkout, absorbed);
    return rest;
  }

  private reviewedTree(checkout: string, from: string, marks: readonly IndexEntry[]): Promise<string> {
    const key = createHash('sha256')
      .update([checkout, from, ...marks.map(keyOf)].join('\0'))
      .digest('hex');
    return remembered(this.reviewedTrees, key, async () => {
      // A content that git has lost after all is read again from the base.
      const kept = await this.blobs.sizesOf(checkout, blobsOf(marks.map(({ version }) => version)));
      const usable = marks.filter(({ version }) => blobsOf([version]).every((id) => kept.has(id)));
      return this.capture.patched(checkout, from, usable);
    });
  }

  private keep(layout: CheckoutLayout): Promise<void> {
    const { checkout, commonDir } = layout;
    return this.keeping.run(commonDir, async () => {
      const marks = this.table.inRepository(layout).filter(({ settled }) => !settled);
      const ids = await this.blobs.sizesOf(
        checkout,
        blobsOf(marks.flatMap(({ version, previous }) => [version, previous])),
      );
      const input = [...ids.keys()].map((id) => `${GIT_MODES.file} blob ${id}\t${id}\n`).join('');
      const tree = await this.git.read(checkout, ['mktree'], { input });
      const args = ['commit-tree', '--no-gpg-sign', '-m', 'Reviewed in Belay', tree];
      await this.git.read(checkout, [
        'update-ref',
        KEEPING_REF,
        await this.git.read(checkout, args, { env: OWN_IDENTITY }),
      ]);
    });
  }
}
