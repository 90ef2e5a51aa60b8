import { BelayError, messageOf, type OutputOf, type ParsedInputOf } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import type { CheckoutLayout } from '../checkouts';
import { Git, tryMerge } from '../git';
import { ScriptLaunches } from '../scripts';
import { listOf, Remover, Worktrees } from '../worktrees';
import { BranchActions, conflictError } from './branch-actions';
import { LandingPlanner, type LandingPlan } from './landing-plan';

type Wishes = Omit<ParsedInputOf<'worktrees.land'>, 'path' | 'session'>;

/**
 * Lands a worktree. The merge is made in memory and the base only ever moves forward to it, so neither checkout is
 * left half merged.
 */
@singleton()
export class Lander {
  constructor(
    @inject(LandingPlanner) private readonly planner: LandingPlanner,
    @inject(BranchActions) private readonly actions: BranchActions,
    @inject(Remover) private readonly remover: Remover,
    @inject(Worktrees) private readonly worktrees: Worktrees,
    @inject(ScriptLaunches) private readonly scripts: ScriptLaunches,
    @inject(Git) private readonly git: Git,
  ) {}

  async land(layout: CheckoutLayout, wishes: Wishes): Promise<OutputOf<'worktrees.land'>> {
    const plan = await this.planner.plan(layout, wishes.into);
    this.check(layout, plan, wishes);
    const { into, busyInBase } = plan;
    const message = wishes.message ?? plan.message;
    if (plan.uncommitted) await this.actions.commit(layout, message);
    const commit = await this.merge(layout.checkout, plan, wishes.squash ? message : undefined);
    await this.moveBase(layout, plan, commit);

    const notices =
      busyInBase.length > 0 ? [`Files in ${into} have changed under agents in mid-turn: ${listOf(busyInBase)}.`] : [];
    try {
      await this.remover.parkSessionsIn(layout.checkout);
      const removal = await this.remover.remove(layout, await this.worktrees.find(layout, layout.checkout), {
        force: true,
      });
      const unlanded = removal.removed.work.map(
        (work) => `Not landed, and saved for \`belay worktree restore ${plan.branch}\`: ${work}.`,
      );
      return { into, commit, removed: removal.removed, notices: [...notices, ...unlanded, ...removal.notices] };
    } catch (error) {
      return { into, commit, removed: null, notices: [...notices, messageOf(error)] };
    }
  }

  private check(layout: CheckoutLayout, plan: LandingPlan, { force }: Wishes): void {
    const { branch, into, busyHere, conflicts, overwrites, baseCheckout } = plan;
    if (busyHere.length > 0 && !force) {
      throw new BelayError('wrong_state', `Still in mid-turn in ${branch}: ${listOf(busyHere)}. Wait, or use --force.`);
    }
    if (conflicts.length > 0) throw conflictError(into, conflicts);
    if (overwrites.length > 0) {
      const wayOut = 'Nothing was changed. Commit or stash that work first.';
      throw new BelayError(
        'unsaved_work',
        `Landing would overwrite uncommitted work in ${baseCheckout}: ${listOf(overwrites)}. ${wayOut}`,
      );
    }
    const obstacle = this.scripts.teardownObstacle(layout);
    if (obstacle && !force)
      throw new BelayError('unapproved', `${branch} is not landed. ${obstacle} --force goes on without it.`);
  }

  /** Resolves with the commit that the base is to move to. */
  private async merge(
    cwd: string,
    { branch, into, onto }: LandingPlan,
    squashMessage: string | undefined,
  ): Promise<string> {
    const head = await this.git.read(cwd, ['rev-parse', 'HEAD']);
    if (await this.git.isAncestor(cwd, head, onto)) return onto;
    if (squashMessage === undefined && (await this.git.isAncestor(cwd, onto, head))) return head;
    // Merged anew, since a commit hook may have changed files.
    const { tree, conflicts } = await tryMerge(this.git, cwd, onto, head);
    if (conflicts.length > 0) throw conflictError(into, conflicts);
    if (squashMessage !== undefined && tree === (await this.git.read(cwd, ['rev-parse', `${onto}^{tree}`])))
      return onto;

    const parents = (squashMessage === undefined ? [onto, head] : [onto]).flatMap((parent) => ['-p', parent]);
    const signs = (await this.git.ask(cwd, 'config', '--type=bool', 'commit.gpgSign')) === 'true' ? ['--gpg-sign'] : [];
    return this.git.act(cwd, ['commit-tree', ...signs, ...parents, tree], {
      input: `${squashMessage ?? `Merge branch '${branch}'`}\n`,
    });
  }

  /** Git itself refuses if the base has moved meanwhile, or if a file there would be overwritten. */
  private async moveBase(
    { main }: CheckoutLayout,
    { branch, into, tip, baseCheckout }: LandingPlan,
    commit: string,
  ): Promise<void> {
    if (baseCheckout)
      await this.git.act(baseCheckout, [
        'merge',
        '--quiet',
        '--ff-only',
        '--no-autostash',
        '--no-overwrite-ignore',
        commit,
      ]);
    else await this.git.act(main, ['update-ref', '-m', `land ${branch}`, `refs/heads/${into}`, commit, tip ?? '']);
  }
}
