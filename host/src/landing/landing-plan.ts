import path from 'node:path';
import { BelayError, type OutputOf } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { readTextIfPresent } from '../base';
import { Bases, Locator, shortRef, type CheckoutLayout } from '../checkouts';
import { Capture, changesIn, Git, listWorktrees, splitNul, tryMerge } from '../git';
import { layoutOf } from '../projects';
import { isInMidTurn } from '../sessions';
import { Worktrees } from '../worktrees';
import { BranchActions, checkSettled } from './branch-actions';

export interface LandingPlan extends OutputOf<'worktrees.previewLanding'> {
  /** Where the base's local branch stands, if it exists yet. */
  tip: string | undefined;
  /** The commit to build on: the base, moved up to what the worktree already has of its upstream. */
  onto: string;
  /** The checkout that has the base, if one does. */
  baseCheckout: string | undefined;
}

const isAtOrUnder = (file: string, entry: string) => `${file}/`.startsWith(entry.replace(/\/?$/, '/'));

/** Git lists a checkout as detached while it rebases, though the branch is still its own. */
function isRebasing(checkout: string, branch: string): boolean {
  const gitDir = layoutOf(checkout)?.gitDir;
  return ['rebase-merge', 'rebase-apply'].some(
    (state) => gitDir && readTextIfPresent(path.join(gitDir, state, 'head-name'))?.trim() === `refs/heads/${branch}`,
  );
}

/** Works out all that a landing would do, uncommitted work included, and touches no checkout. */
@singleton()
export class LandingPlanner {
  constructor(
    @inject(Git) private readonly git: Git,
    @inject(Capture) private readonly capture: Capture,
    @inject(Bases) private readonly bases: Bases,
    @inject(Worktrees) private readonly worktrees: Worktrees,
    @inject(BranchActions) private readonly actions: BranchActions,
    @inject(Locator) private readonly locator: Locator,
  ) {}

  async plan(layout: CheckoutLayout, wanted: string | undefined): Promise<LandingPlan> {
    const { checkout } = layout;
    await this.worktrees.find(layout, checkout);
    const branch = await this.actions.settledBranch(layout);
    const { into, tip, onto } = await this.target(layout, branch, wanted);
    const merge = await tryMerge(this.git, checkout, onto, await this.capture.workingTree(layout));

    const baseCheckout = (await listWorktrees(this.git, layout.main)).find(
      (each) => each.branch === into || isRebasing(each.path, into),
    )?.path;
    if (baseCheckout) checkSettled(this.locator.checkout({ path: baseCheckout }));
    const busyIn = (folder: string | undefined) =>
      folder
        ? this.locator
            .sessionsIn(folder)
            .filter(isInMidTurn)
            .map(({ name }) => name)
        : [];
    const commits = await this.git.count(checkout, `${onto}..HEAD`);
    const uncommitted = (await changesIn(this.git, checkout)).length > 0;
    return {
      ...{ branch, into, tip, onto, baseCheckout, commits, uncommitted, conflicts: merge.conflicts },
      message: await this.usualMessage(checkout, branch, commits === 1 && !uncommitted),
      overwrites: baseCheckout && tip ? await this.overwrites(baseCheckout, tip, merge.tree) : [],
      busyHere: busyIn(checkout),
      busyInBase: busyIn(baseCheckout),
    };
  }

  private async target(layout: CheckoutLayout, branch: string, wanted: string | undefined) {
    const { checkout } = layout;
    const base =
      wanted === undefined
        ? await this.bases.of(layout, { path: checkout, branch })
        : await this.bases.local(checkout, wanted);
    const into = shortRef(base?.local ?? base?.upstream?.remoteRef ?? '');
    if (!base || into === branch) {
      const why = wanted === undefined ? `${branch} has no base to land on.` : `${branch} cannot land on "${wanted}".`;
      throw new BelayError('not_found', `${why} Name another local branch with --into.`);
    }
    const tip = await this.git.commitOf(checkout, `refs/heads/${into}`);
    // The worktree may have started from an upstream that is ahead. A squash must not swallow those commits.
    const shared = base.upstream && (await this.git.ask(checkout, 'merge-base', 'HEAD', base.upstream.ref));
    const onto = shared && (!tip || (await this.git.isAncestor(checkout, tip, shared))) ? shared : tip;
    if (!onto) throw new BelayError('not_found', `The base ${into} is gone. Name a local branch with --into.`);
    return { into, tip, onto };
  }

  private async overwrites(baseCheckout: string, tip: string, tree: string): Promise<string[]> {
    const touched = splitNul(
      await this.git.read(baseCheckout, ['diff-tree', '-r', '-z', '--name-only', '--no-renames', tip, tree]),
    );
    const dirty = (await changesIn(this.git, baseCheckout)).map((change) => change.path);
    return dirty.filter((entry) => touched.some((file) => isAtOrUnder(file, entry) || isAtOrUnder(entry, file)));
  }

  /** A lone commit's own message, else a card's title, else the branch. */
  private async usualMessage(checkout: string, branch: string, isOneCommit: boolean): Promise<string> {
    if (isOneCommit) return (await this.git.read(checkout, ['log', '-1', '--no-show-signature', '--format=%B'])).trim();
    const titled = this.locator
      .sessionsIn(checkout)
      .find((each) => each.nameSource !== 'default' && !each.options.script && each.branch === branch);
    return titled?.name ?? branch;
  }
}
