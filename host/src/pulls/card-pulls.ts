import { isDeepStrictEqual } from 'node:util';
import { PULLS_TOPIC, type BranchPull } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { KeyedQueue } from '../base';
import { LiveCheckouts } from '../checkouts';
import { Git, listWorktrees } from '../git';
import { layoutOf, type Layout } from '../projects';
import { Sessions, type SessionRecord } from '../sessions';
import { Topics } from '../topics';
import { BranchMatcher } from './branch-matcher';
import { Forges } from './github/forges';
import { Trouble } from './github/trouble';
import { MergeNews } from './merge-news';
import { PullTable } from './pull-table';

/** Keeps each checkout's pull request, and shows it on the cards of that checkout's sessions. */
@singleton()
export class CardPulls {
  /** By main checkout: why the last refresh failed. */
  private readonly troubles = new Map<string, Trouble>();
  /** One at a time, so that an old answer never replaces a newer one. */
  private readonly refreshes = new KeyedQueue();

  constructor(
    @inject(Forges) private readonly forges: Forges,
    @inject(BranchMatcher) private readonly matcher: BranchMatcher,
    @inject(PullTable) private readonly table: PullTable,
    @inject(MergeNews) private readonly news: MergeNews,
    @inject(LiveCheckouts) private readonly checkouts: LiveCheckouts,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Topics) private readonly topics: Topics,
    @inject(Git) private readonly git: Git,
  ) {}

  /** Trouble with GitHub is no failure: the cards keep what they have, and say how old it is. */
  refresh(layout: Layout): Promise<void> {
    return this.refreshes.run(layout.main, async () => {
      try {
        await this.read(layout);
        this.troubles.delete(layout.main);
      } catch (error) {
        if (!(error instanceof Trouble)) throw error;
        this.troubles.set(layout.main, error);
      }
      this.showAll();
    });
  }

  isRateLimited({ main }: Layout): boolean {
    return (this.troubles.get(main)?.retryAt ?? 0) > Date.now();
  }

  /** The checkout that a pull request was last seen in. */
  checkoutOf(url: string): string | null {
    return this.checkouts.all().find(({ path }) => this.table.find(path)?.pull.url === url)?.path ?? null;
  }

  /** For a checkout that is gone or has changed its branch. */
  forget(checkout: string): void {
    if (!this.table.find(checkout)) return;
    this.table.remove(checkout);
    this.topics.outdate(PULLS_TOPIC);
    this.showAll();
  }

  show({ id, checkout, facets }: SessionRecord): void {
    const pull = checkout ? this.pullIn(checkout) : null;
    if (pull || facets?.pull) this.sessions.setFacets(id, { pull });
  }

  private showAll(): void {
    for (const record of this.sessions.all()) this.show(record);
  }

  private pullIn(checkout: string): BranchPull | null {
    const row = this.table.find(checkout);
    if (!row) return null;
    const trouble = this.troubles.get(layoutOf(checkout)?.main ?? '');
    return { ...row.pull, stale: trouble ? { fetchedAt: row.fetchedAt, message: trouble.message } : null };
  }

  private async read(layout: Layout): Promise<void> {
    const forge = await this.forges.of(layout);
    const locals = (await listWorktrees(this.git, layout.main)).flatMap(({ path, branch }) => {
      const row = this.table.find(path);
      return branch ? { path, branch, known: row?.branch === branch ? row.pull : undefined } : [];
    });
    if (locals.length === 0) return;
    const matches = await this.matcher.match(forge, locals);
    for (const { path, branch, known } of locals) {
      const pull = matches.get(branch);
      if (pull) this.table.save(path, branch, pull);
      else this.table.remove(path);
      if (pull?.state === 'merged') this.news.tell(forge, path, pull, { wasKnown: known?.url === pull.url });
    }
    if (locals.some(({ branch, known }) => !isDeepStrictEqual(matches.get(branch), known)))
      this.topics.outdate(PULLS_TOPIC);
  }
}
