import { PULLS_TOPIC } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Locator } from '../checkouts';
import type { Handlers } from '../operations';
import { Topics } from '../topics';
import { CardPulls } from './card-pulls';
import { Forges, type Forge } from './github/forges';
import { HandOvers } from './hand-overs';
import { PullChanges } from './pull-changes';
import { PullReader } from './pull-reader';
import { PullViews } from './pull-views';
import { PullWorktrees } from './pull-worktrees';
import { Refresher } from './refresher';

@singleton()
export class PullFeature {
  constructor(
    @inject(PullViews) private readonly views: PullViews,
    @inject(PullChanges) private readonly changes: PullChanges,
    @inject(Locator) private readonly locator: Locator,
    @inject(Forges) private readonly forges: Forges,
    @inject(PullReader) private readonly reader: PullReader,
    @inject(PullWorktrees) private readonly worktrees: PullWorktrees,
    @inject(HandOvers) private readonly handOvers: HandOvers,
    @inject(CardPulls) private readonly cards: CardPulls,
    @inject(Refresher) private readonly refresher: Refresher,
    @inject(Topics) private readonly topics: Topics,
  ) {}

  readonly handlers = {
    ...this.views.handlers,
    ...this.changes.handlers,

    'pulls.refresh': async ({ project }) => {
      await this.cards.refresh(this.locator.repository(project));
      this.topics.outdate(PULLS_TOPIC);
      return {};
    },

    'pulls.checkout': async ({ project, number }) => {
      const forge = await this.forgeOf(project);
      const { path, branch, notices } = await this.worktrees.checkOut(forge, await this.reader.pull(forge, number));
      await this.cards.refresh(forge.layout);
      return { path, branch, notices };
    },

    'pulls.handOver': async ({ project, ...order }) => {
      const forge = await this.forgeOf(project);
      const handedOver = await this.handOvers.pull(forge, order);
      await this.cards.refresh(forge.layout);
      return handedOver;
    },

    'pulls.startIssue': async ({ project, ...order }) => this.handOvers.issue(await this.forgeOf(project), order),
  } satisfies Handlers;

  start(): void {
    this.refresher.start();
  }

  private forgeOf(project: string): Promise<Forge> {
    return this.forges.of(this.locator.repository(project));
  }
}
