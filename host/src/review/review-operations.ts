import { reviewTopic, type ParsedInputOf } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { LiveCheckouts, Locator, type CheckoutLayout } from '../checkouts';
import type { Handlers } from '../operations';
import { Topics } from '../topics';
import { Baselines } from './baselines';
import { CommentTable } from './comments/comment-table';
import { Comments } from './comments/comments';
import { Marks } from './marks/marks';
import { Reverter } from './reverts/reverter';
import { UndoStore } from './reverts/undo-store';
import { Scopes } from './scopes';
import { Staging } from './staging';

type Place = ParsedInputOf<'review.reverts'>;
type Action<Result> = (layout: CheckoutLayout) => Result | Promise<Result>;

const nothing = () => ({});

/** What a reviewer does: marks, comments, reverts and commits. */
@singleton()
export class ReviewOperations {
  constructor(
    @inject(Locator) private readonly locator: Locator,
    @inject(LiveCheckouts) private readonly live: LiveCheckouts,
    @inject(Topics) private readonly topics: Topics,
    @inject(Scopes) private readonly scopes: Scopes,
    @inject(Baselines) private readonly baselines: Baselines,
    @inject(Marks) private readonly marks: Marks,
    @inject(Comments) private readonly comments: Comments,
    @inject(CommentTable) private readonly commentTable: CommentTable,
    @inject(Reverter) private readonly reverter: Reverter,
    @inject(UndoStore) private readonly undoStore: UndoStore,
    @inject(Staging) private readonly staging: Staging,
  ) {}

  readonly handlers = {
    'review.mark': ({ files, reviewed, ...place }) =>
      this.noting(place, async (layout) => {
        if (!reviewed) {
          this.marks.remove(layout, files);
          return { unshown: [] };
        }
        const unshown = await this.marks.withUnshownChanges(layout, (await this.baselines.of(layout)).from, files);
        await this.marks.add(layout, files);
        this.commentTable.deleteSentOn(
          layout.checkout,
          files.map(({ path }) => path),
        );
        return { unshown };
      }),

    'review.comment': (input) => this.noting(input, ({ checkout }) => this.comments.add(checkout, input)),

    'review.editComment': ({ id, text, ...place }) =>
      this.noting(place, ({ checkout }) => this.commentTable.edit(checkout, id, text)).then(nothing),

    'review.deleteComments': ({ ids, ...place }) =>
      this.noting(place, ({ checkout }) => this.commentTable.delete(checkout, ids)).then(nothing),

    'review.sendComments': ({ to, insert, ...place }) =>
      this.noting(place, async (layout) => ({ count: await this.comments.send(layout, to, insert) })),

    'review.revert': ({ file, lines, ...place }) =>
      this.changing(place, ({ checkout }) => this.reverter.revertFile(checkout, file, lines)),

    'review.revertTurn': ({ session, turn }) =>
      this.changing({ session }, async (layout) => {
        const changes = await this.scopes.read(layout, { turn }, session);
        return this.reverter.revertTurn(layout.checkout, changes, turn);
      }),

    'review.reverts': (place) => this.undoStore.list(this.locator.checkout(place).checkout),

    'review.undoRevert': ({ id, ...place }) =>
      this.changing(place, ({ checkout }) => this.reverter.undo(checkout, id)).then(nothing),

    'review.stage': ({ files, ...place }) =>
      this.changing(place, ({ checkout }) => this.staging.stage(checkout, files)).then(nothing),

    'review.unstage': ({ paths, ...place }) =>
      this.changing(place, ({ checkout }) => this.staging.unstage(checkout, paths)).then(nothing),

    'review.commit': ({ message, indexKey, ...place }) =>
      this.changing(place, async (layout) => ({ commit: await this.staging.commit(layout, message, indexKey) })),
  } satisfies Handlers;

  /** The windows look again after a refusal too, since its likely cause is that they are behind. */
  private async noting<Result>(place: Place, action: Action<Result>): Promise<Result> {
    const layout = this.locator.checkout(place);
    try {
      return await action(layout);
    } finally {
      this.topics.outdate(reviewTopic(layout.checkout));
    }
  }

  /** For what changes the checkout itself. */
  private changing<Result>(place: Place, action: Action<Result>): Promise<Result> {
    return this.noting(place, (layout) =>
      this.locator.exclusively(layout, async () => action(layout)).finally(() => this.live.refresh(layout.checkout)),
    );
  }
}
