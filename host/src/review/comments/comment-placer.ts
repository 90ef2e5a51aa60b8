import type { PlacedComment } from '@belay/sdk';
import pLimit from 'p-limit';
import { inject, singleton } from 'tsyringe';
import type { CheckoutLayout } from '../../checkouts';
import { Blobs, moveLine, touches, Trees, type ListedChange } from '../../diffs';
import { Scopes, type Present } from '../scopes';
import { CommentTable, type StoredComment } from './comment-table';

const CONCURRENT_COMPARISONS = 4;

/** Follows each comment's lines from the version that it was written on to other versions of its file. */
@singleton()
export class CommentPlacer {
  private readonly limit = pLimit(CONCURRENT_COMPARISONS);

  constructor(
    @inject(CommentTable) private readonly table: CommentTable,
    @inject(Scopes) private readonly scopes: Scopes,
    @inject(Trees) private readonly trees: Trees,
    @inject(Blobs) private readonly blobs: Blobs,
  ) {}

  /** A checkout's comments, with their lines as they are now and as they are in the `shown` files. */
  async place(
    layout: CheckoutLayout,
    shown: readonly ListedChange[] = [],
    present?: Present,
  ): Promise<PlacedComment[]> {
    const { checkout } = layout;
    const comments = this.table.of(checkout);
    if (comments.length === 0) return [];
    const { tree } = present ?? (await this.scopes.present(layout));
    const current = await this.trees.idsAt(
      checkout,
      tree,
      comments.map(({ path }) => path),
    );
    const files = new Map(shown.map((file) => [file.path, file]));

    const placeOne = async (comment: StoredComment): Promise<PlacedComment> => {
      const { path, side, first, last } = comment;
      const now = await this.follow(checkout, comment, current.get(path));
      const drawn = files.get(path)?.[side]?.id;
      const shownAt = drawn ? (await this.follow(checkout, comment, drawn)).last : null;
      // Removed lines have changed when they are back.
      const outdated = side === 'after' ? !now.intact : now.intact;
      const lines = side === 'after' && now.intact ? now : { first, last };
      return { ...comment, first: lines.first, last: lines.last, outdated, shownAt };
    };
    return Promise.all(comments.map((comment) => this.limit(placeOne, comment)));
  }

  private async follow(checkout: string, { blob, first, last }: StoredComment, version: string | undefined) {
    // Git may have collected the old version, and the new one may be too large to compare.
    const edits =
      version && (await this.blobs.edits(checkout, { before: blob, after: version }).catch(() => undefined));
    if (!edits) return { first, last, intact: false };
    return { first: moveLine(edits, first), last: moveLine(edits, last), intact: !touches(edits, first, last) };
  }
}
