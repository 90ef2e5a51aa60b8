import { BelayError, type PullSummary } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Bases, LiveCheckouts } from '../checkouts';
import { Deliveries } from '../delivery';
import { LOG, type Log } from '../log';
import { Sessions } from '../sessions';
import type { Forge } from './github/forges';
import { PromptWriter } from './prompt-writer';
import { baseOf } from './pull-commits';
import { PullTable } from './pull-table';

/** Tells the sessions of a checkout, once, that its pull request is merged. */
@singleton()
export class MergeNews {
  constructor(
    @inject(PullTable) private readonly table: PullTable,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Deliveries) private readonly deliveries: Deliveries,
    @inject(Bases) private readonly bases: Bases,
    @inject(LiveCheckouts) private readonly checkouts: LiveCheckouts,
    @inject(LOG) private readonly log: Log,
    @inject(PromptWriter) private readonly writer: PromptWriter,
  ) {}

  /** `wasKnown` is false for one that is first seen when it is merged already: no news to a session opened since. */
  tell(forge: Forge, checkout: string, pull: PullSummary, { wasKnown }: { wasKnown: boolean }): void {
    this.table.tellOnce(pull.url, checkout, () => {
      for (const record of this.sessions.all()) {
        if (record.checkout === checkout && (wasKnown || record.createdAt <= (pull.mergedAt ?? 0)))
          this.queue(record.id, pull);
      }
      // With the base fetched, the worktree reads as merged and holds no work that exists nowhere else.
      void this.bases.fetch(forge.layout, baseOf(forge, pull.base)).then(() => this.checkouts.refresh(checkout));
    });
  }

  private queue(session: string, pull: PullSummary): void {
    try {
      this.deliveries.add(session, this.writer.merged(pull));
    } catch (error) {
      // A shell takes no prompt, and nor does a full queue. The card still shows the merge.
      if (!(error instanceof BelayError)) throw error;
      this.log.debug({ err: error, session }, 'a session is not told of a merge');
    }
  }
}
