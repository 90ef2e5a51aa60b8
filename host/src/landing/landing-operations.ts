import { BelayError } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { LiveCheckouts, Locator, type CheckoutLayout } from '../checkouts';
import { DeliveryOperations } from '../delivery';
import type { Handlers } from '../operations';
import { BranchActions } from './branch-actions';
import { Lander } from './lander';
import { LandingPlanner } from './landing-plan';

const MAX_FILES_NAMED = 50;

/** Names are quoted as JSON, since they come from the repository and are no part of the request. */
function conflictPrompt(base: string, files: readonly string[]): string {
  const named = files.slice(0, MAX_FILES_NAMED).map((file) => JSON.stringify(file));
  return (
    `This branch conflicts with ${JSON.stringify(base)} in ${named.join(', ')}${files.length > named.length ? ' and more' : ''}. ` +
    'Commit your work, merge that branch into this one, resolve each conflict so that both sides keep their intent, and commit the merge. ' +
    'Leave the other branch as it is.'
  );
}

@singleton()
export class LandingOperations {
  constructor(
    @inject(Lander) private readonly lander: Lander,
    @inject(LandingPlanner) private readonly planner: LandingPlanner,
    @inject(BranchActions) private readonly actions: BranchActions,
    @inject(Locator) private readonly locator: Locator,
    @inject(LiveCheckouts) private readonly checkouts: LiveCheckouts,
    @inject(DeliveryOperations) private readonly delivery: DeliveryOperations,
  ) {}

  readonly handlers = {
    'worktrees.previewLanding': ({ into, ...where }) => this.planner.plan(this.locator.checkout(where), into),

    'worktrees.land': ({ path, session, ...wishes }) =>
      this.act({ path, session }, (layout) => this.lander.land(layout, wishes)),

    'checkouts.commit': ({ message, ...where }) =>
      this.act(where, async (layout) => ({ commit: await this.actions.commit(layout, message) })),

    'checkouts.push': (where) => this.act(where, async (layout) => ({ upstream: await this.actions.push(layout) })),

    'checkouts.update': (where) => this.act(where, (layout) => this.actions.update(layout)),

    'checkouts.handOverConflict': async ({ session }) => {
      const layout = this.locator.checkout({ session });
      const { from, conflicts } = await this.actions.conflictsWith(layout, await this.actions.updateSource(layout));
      if (conflicts.length === 0)
        throw new BelayError('wrong_state', `There is no conflict with ${from}. \`belay land\` can go ahead.`);
      this.delivery.handlers['delivery.enqueue']({ session, text: conflictPrompt(from, conflicts) });
      return { files: conflicts };
    },

    'checkouts.refresh': () => {
      this.checkouts.refreshAll();
      return {};
    },
  } satisfies Handlers;

  private act<Result>(
    where: { path?: string; session?: string },
    action: (layout: CheckoutLayout) => Promise<Result>,
  ): Promise<Result> {
    const layout = this.locator.checkout(where);
    return this.locator
      .exclusively(layout, () => action(layout))
      .finally(() => this.checkouts.refresh(layout.checkout));
  }
}
