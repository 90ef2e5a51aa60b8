import fs from 'node:fs';
import { reviewTopic, type Checkout } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { DAY_MS } from '../base';
import { LiveCheckouts } from '../checkouts';
import { Deliveries } from '../delivery';
import { LOG, type Log } from '../log';
import { Topics } from '../topics';
import { Baselines } from './baselines';
import { CommentTable } from './comments/comment-table';
import { DiffOperations } from './diff-operations';
import { FolderWatch } from './folder-watch';
import { MarkTable } from './marks/mark-table';
import { UndoStore } from './reverts/undo-store';
import { ReviewOperations } from './review-operations';

/** Long enough for work that was reviewed in a worktree to come back by way of a forge. */
const KEEP_SETTLED_MARKS_MS = 90 * DAY_MS;

/** Diffs, marks, comments and reverts. It runs no git of its own accord: it only tells windows when to ask again. */
@singleton()
export class ReviewFeature {
  constructor(
    @inject(DiffOperations) private readonly diffs: DiffOperations,
    @inject(ReviewOperations) private readonly actions: ReviewOperations,
    @inject(LiveCheckouts) private readonly live: LiveCheckouts,
    @inject(Deliveries) private readonly deliveries: Deliveries,
    @inject(Topics) private readonly topics: Topics,
    @inject(Baselines) private readonly baselines: Baselines,
    @inject(MarkTable) private readonly marks: MarkTable,
    @inject(CommentTable) private readonly comments: CommentTable,
    @inject(UndoStore) private readonly undoStore: UndoStore,
    @inject(FolderWatch) private readonly folderWatch: FolderWatch,
    @inject(LOG) private readonly log: Log,
  ) {}

  readonly handlers = { ...this.diffs.handlers, ...this.actions.handlers };

  start(): void {
    this.live.onChanged((checkout) => this.changed(checkout));
    // An edit can leave the status as it was, unless that status is clean.
    this.live.onUnchanged(({ path, status }) => status?.changedFiles && this.topics.outdate(reviewTopic(path)));
    this.live.onRemoved((checkout) => this.removed(checkout));
    this.deliveries.onSettled(({ id, outcome }) => {
      const checkout = outcome === 'cancelled' && this.comments.takeBack(id);
      if (checkout) this.topics.outdate(reviewTopic(checkout));
    });
    this.marks.dropSettledBefore(Date.now() - KEEP_SETTLED_MARKS_MS);
    this.undoStore.expire().catch((err: unknown) => this.log.warn({ err }, 'old reverts were not removed'));
  }

  private changed({ path, branch, status }: Checkout): void {
    if (!status) return;
    this.baselines.firstSeen(path, branch, status.head);
    this.topics.outdate(reviewTopic(path));
  }

  private removed(checkout: string): void {
    this.folderWatch.end(checkout);
    // Closing its project removes a checkout from the list too.
    if (fs.existsSync(checkout)) return;
    this.marks.settleAll(checkout);
    this.baselines.forget(checkout);
  }
}
