import fs from 'node:fs';
import path from 'node:path';
import { BelayError, messageOf, type Checkout, type CheckoutStatus } from '@belay/sdk';
import pLimit from 'p-limit';
import { inject, singleton } from 'tsyringe';
import { Git } from '../git';
import { layoutOf, type Layout } from '../projects';
import { Bases, refOf, shortRef, type Base } from './bases';
import { countLines } from './line-counts';
import { WorktreeRecords } from './worktree-records';

/** Enough that a few large checkouts do not hold up the rest, and few enough for a laptop. */
const CONCURRENT_READS = 6;

const MARKERS: Record<string, CheckoutStatus['inProgress']> = {
  'rebase-merge': 'rebase',
  'rebase-apply': 'rebase',
  MERGE_HEAD: 'merge',
  CHERRY_PICK_HEAD: 'cherry-pick',
  REVERT_HEAD: 'revert',
  BISECT_LOG: 'bisect',
};

export function operationInProgress({ gitDir }: Pick<Layout, 'gitDir'>): CheckoutStatus['inProgress'] {
  return Object.entries(MARKERS).find(([marker]) => fs.existsSync(path.join(gitDir, marker)))?.[1] ?? null;
}

export interface StatusReading extends Omit<Checkout, 'project' | 'path' | 'linked'> {
  /** The folders in which a change to git's own files may change this reading. */
  folders: string[];
}

/** Reads one checkout's state from git, once. */
@singleton()
export class StatusReader {
  private readonly limit = pLimit(CONCURRENT_READS);

  constructor(
    @inject(Git) private readonly git: Git,
    @inject(Bases) private readonly bases: Bases,
    @inject(WorktreeRecords) private readonly records: WorktreeRecords,
  ) {}

  /** A checkout that cannot be read has a problem in place of a status, never zeros. */
  read(checkout: string): Promise<StatusReading> {
    return this.limit(() => this.readNow(checkout)).catch((error: unknown) => {
      const port = this.records.find(checkout)?.port ?? null;
      return { branch: null, base: null, port, status: null, problem: messageOf(error), folders: [] };
    });
  }

  private async readNow(checkout: string): Promise<StatusReading> {
    const layout = layoutOf(checkout);
    if (layout?.checkout !== checkout)
      throw new BelayError('folder_missing', 'Its folder is gone, or is no checkout any more.');
    const [branch, head = null] = await Promise.all([this.git.branchOf(checkout), this.git.commitOf(checkout, 'HEAD')]);
    const own = branch ? await this.bases.local(checkout, branch) : undefined;
    const base = layout.linked ? await this.bases.of(layout, { path: checkout, branch }) : undefined;
    const upstream = head && own?.upstream && (await this.compare(checkout, head, own.upstream.ref));
    const newest = head && base && (await this.bases.newest(checkout, base));
    const compared = (newest ? await this.compare(checkout, head, newest.ref) : upstream) || null;

    const refs = [own, base].flatMap((each) => [each?.local, each?.upstream?.ref]).filter((ref) => ref !== undefined);
    return {
      branch,
      base: base ? shortRef(refOf(base)) : null,
      port: layout.linked ? (await this.records.ensure(checkout)).port : null,
      status: {
        ...(await countLines(this.git, checkout, head)),
        head,
        compared,
        unpushed: upstream ? upstream.ahead : null,
        inProgress: operationInProgress(layout),
        merged: Boolean(head && base && (await this.isMerged(checkout, { branch, head, base }))),
      },
      problem: null,
      folders: [layout.gitDir, ...['reftable/x', ...refs].map((ref) => path.dirname(path.join(layout.commonDir, ref)))],
    };
  }

  private async compare(cwd: string, head: string, ref: string): Promise<CheckoutStatus['compared']> {
    const counts = await this.git.ask(cwd, 'rev-list', '--left-right', '--count', `${head}...${ref}`, '--');
    const [ahead = 0, behind = 0] = counts?.split('\t').map(Number) ?? [];
    return counts === undefined ? null : { to: shortRef(ref), ahead, behind };
  }

  /** A branch that has only ever followed its base has nothing that could have been merged. */
  private async isMerged(
    cwd: string,
    { branch, head, base }: { branch: string | null; head: string; base: Base },
  ): Promise<boolean> {
    if (!branch || head === this.records.find(cwd)?.start || !(await this.bases.holds(cwd, base, head))) return false;
    const reasons = await this.git.ask(cwd, 'log', '--walk-reflogs', '--format=%gs', 'HEAD', '--');
    const committedHere = /^(commit|cherry-pick|revert|am)\b/m.test(reasons ?? '');
    return committedHere || (await this.git.count(cwd, head, '--not', ...(await this.bases.tips(cwd, base)))) > 0;
  }
}
