import { BelayError, type DiffScope } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { KeyedQueue } from '../base';
import type { CheckoutLayout } from '../checkouts';
import { Trees, type Comparison } from '../diffs';
import { Capture } from '../git';
import { Snapshotter } from '../snapshots';
import { Baselines } from './baselines';
import { Marks } from './marks/marks';

/** The checkout's files as a tree, with why any were left out. */
export type Present = Awaited<ReturnType<Capture['readableFiles']>>;

export interface ScopeReading extends Comparison {
  /** Known for every scope that ends now. */
  present?: Present;
  base?: string | null;
  turn?: number;
}

/** Turns a scope into the files that changed in it. Each scope is the difference between two of git's trees. */
@singleton()
export class Scopes {
  private readonly captures = new KeyedQueue();
  private readonly waiting = new Map<string, Promise<Present>>();

  constructor(
    @inject(Capture) private readonly capture: Capture,
    @inject(Trees) private readonly trees: Trees,
    @inject(Baselines) private readonly baselines: Baselines,
    @inject(Marks) private readonly marks: Marks,
    @inject(Snapshotter) private readonly snapshotter: Snapshotter,
  ) {}

  async read(layout: CheckoutLayout, scope: DiffScope, session?: string): Promise<ScopeReading> {
    const { checkout } = layout;
    if (typeof scope === 'object') {
      const { turn, start, end } = await this.snapshotOf(session, scope.turn);
      return { ...(await this.trees.compare(checkout, start, end)), turn };
    }
    if (scope === 'uncommitted') {
      const [from, present] = await Promise.all([this.trees.head(checkout), this.present(layout)]);
      return { ...(await this.trees.compare(checkout, from, present.tree)), present };
    }
    const [{ from, branch, base }, present] = await Promise.all([this.baselines.of(layout), this.present(layout)]);
    const work = await this.trees.compare(checkout, from, present.tree);
    await this.marks.adopt(layout, work, branch);
    return { ...(scope === 'branch' ? work : await this.marks.subtract(layout, work, branch)), present, base };
  }

  /** Callers share a capture that has not begun, and never one that has, which may have missed their edit. */
  present(layout: CheckoutLayout): Promise<Present> {
    const { checkout } = layout;
    const next =
      this.waiting.get(checkout) ??
      this.captures.run(checkout, () => {
        this.waiting.delete(checkout);
        return this.capture.readableFiles(layout);
      });
    this.waiting.set(checkout, next);
    return next;
  }

  private async snapshotOf(session: string | undefined, wanted: number | 'last') {
    if (session === undefined) throw new BelayError('invalid_input', 'A turn belongs to a session. Name one.');
    const turns = await this.snapshotter.turnsOf(session);
    const last = turns.at(-1);
    if (!last)
      throw new BelayError('not_found', 'This session has finished no turn yet. Look at its uncommitted work.');
    const found = wanted === 'last' ? last : turns.find(({ turn }) => turn === wanted);
    if (!found) throw new BelayError('not_found', `There is no turn ${wanted}. The last one is ${last.turn}.`);
    const { turn, start, end, lost } = found;
    if (start && end) return { turn, start, end };
    throw new BelayError('not_found', `What changed during turn ${turn} is lost. ${lost ?? ''}`.trim());
  }
}
