import type { ParsedInputOf, ScopedDiff } from '@belay/sdk';
import pLimit from 'p-limit';
import { inject, singleton } from 'tsyringe';
import { mapInSlices } from '../base';
import { Locator } from '../checkouts';
import { FileDiffs, generatedAmong, LineCounter } from '../diffs';
import { Git } from '../git';
import { LOG, type Log } from '../log';
import type { Handlers } from '../operations';
import { CommentPlacer } from './comments/comment-placer';
import { FolderWatch } from './folder-watch';
import { Marks } from './marks/marks';
import { Scopes } from './scopes';
import { indexKeyOf, Staging, stagingOf } from './staging';

/** A window that opens asks for the count of every checkout at once, and nobody is waiting for those. */
const CONCURRENT_COUNTS = 2;

/** The operations that only look. */
@singleton()
export class DiffOperations {
  private readonly counting = pLimit(CONCURRENT_COUNTS);

  constructor(
    @inject(Locator) private readonly locator: Locator,
    @inject(Git) private readonly git: Git,
    @inject(Scopes) private readonly scopes: Scopes,
    @inject(FileDiffs) private readonly fileDiffs: FileDiffs,
    @inject(LineCounter) private readonly counter: LineCounter,
    @inject(Marks) private readonly marks: Marks,
    @inject(Staging) private readonly staging: Staging,
    @inject(CommentPlacer) private readonly placer: CommentPlacer,
    @inject(FolderWatch) private readonly folderWatch: FolderWatch,
    @inject(LOG) private readonly log: Log,
  ) {}

  readonly handlers = {
    'review.diff': (input) => this.diff(input),

    'review.file': ({ file, ignoreWhitespace, ...place }) =>
      this.fileDiffs.of(this.locator.checkout(place).checkout, file, ignoreWhitespace),

    'review.comments': (place) => this.placer.place(this.locator.checkout(place)),

    'review.unreviewed': async (place) => {
      const layout = this.locator.checkout(place);
      const files = await this.counting(async () =>
        this.counter.count(layout.checkout, await this.scopes.read(layout, 'unreviewed')),
      );
      return { files: files.length, lines: files.reduce((sum, { added, removed }) => sum + added + removed, 0) };
    },
  } satisfies Handlers;

  private async diff({ scope, limit, watch, ...place }: ParsedInputOf<'review.diff'>): Promise<ScopedDiff> {
    const layout = this.locator.checkout(place);
    const { checkout } = layout;
    const { from, to, files: all, present, base, turn } = await this.scopes.read(layout, scope, place.session);
    const listed = all.slice(0, limit);
    const paths = listed.map(({ path }) => path);
    const [files, generated, comments, staged] = await Promise.all([
      this.counter.count(checkout, { from, to, files: listed }),
      generatedAmong(this.git, checkout, paths),
      this.placer.place(layout, listed, present),
      scope === 'uncommitted' ? this.staging.read(checkout, from) : undefined,
    ]);
    if (watch && present) {
      this.folderWatch
        .renew(checkout, present.tree, paths)
        .catch((err: unknown) => this.log.warn({ err, checkout }, 'a checkout is not watched'));
    }
    const isReviewed = this.marks.checker(layout);
    return {
      files: await mapInSlices(files, (file) => ({
        ...file,
        generated: generated.has(file.path),
        reviewed: isReviewed(file),
        staged: staged ? stagingOf(file, staged) : null,
      })),
      omitted: all.length - files.length,
      base: base ?? null,
      turn: turn ?? null,
      staged: [...(staged?.keys() ?? [])],
      indexKey: staged && indexKeyOf(staged),
      comments,
      notices: present?.skipped ? [`Git could not read some files, and they are left out: ${present.skipped}`] : [],
    };
  }
}
