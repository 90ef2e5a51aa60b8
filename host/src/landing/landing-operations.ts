import { BelayError } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { conflictTexts } from '../agent-text';
import { LiveCheckouts, Locator, type CheckoutLayout } from '../checkouts';
import { Deliveries } from '../delivery';
import type { Handlers } from '../operations';
import { Settings } from '../settings';
import { BranchActions } from './branch-actions';
import { Lander } from './lander';
import { LandingPlanner } from './landing-plan';

@singleton()
export class LandingOperations {
  constructor(
    @inject(Lander) private readonly lander: Lander,
    @inject(LandingPlanner) private readonly planner: LandingPlanner,
    @inject(BranchActions) private readonly actions: BranchActions,
    @inject(Locator) private readonly locator: Locator,
    @inject(LiveCheckouts) private readonly checkouts: LiveCheckouts,
    @inject(Deliveries) private readonly deliveries: Deliveries,
    @inject(Settings) private readonly settings: Settings,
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
      this.deliveries.add(session, conflictTexts[this.settings.get('agents.language')].withBase(from, conflicts));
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
