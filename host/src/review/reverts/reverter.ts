import { BelayError, type DrawnFile, type LineChoice, type Revert } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import type { Comparison } from '../../diffs';
import { backwards, isSame, movedError, readEntry, takeSteps, type Step } from './disk';
import { IgnoredBefore } from './ignored-before';
import { RevertPlanner } from './revert-planner';
import { UndoStore } from './undo-store';

/** Reverts and undoes. The undo is stored before a file is touched, and a file that has moved stops the whole of it. */
@singleton()
export class Reverter {
  constructor(
    @inject(RevertPlanner) private readonly planner: RevertPlanner,
    @inject(IgnoredBefore) private readonly ignored: IgnoredBefore,
    @inject(UndoStore) private readonly store: UndoStore,
  ) {}

  async revertFile(checkout: string, file: DrawnFile, choice?: LineChoice): Promise<Revert> {
    const { steps, moved, lines } = choice
      ? await this.planner.someLines(checkout, file, choice)
      : { ...(await this.planner.wholeFiles(checkout, [file])), lines: null };
    if (moved.length === 0 && steps.length > 0) return this.apply(checkout, steps, { lines, turn: null });
    throw movedError(moved.length > 0 ? moved : [file.path], 'that diff', 'Look at its latest diff, and revert there.');
  }

  /** Files that are back as they were already are left out. */
  async revertTurn(checkout: string, changes: Comparison, turn: number): Promise<Revert> {
    const { steps, moved } = await this.planner.wholeFiles(checkout, await this.ignored.spare(checkout, changes));
    if (moved.length > 0)
      throw movedError(moved, `turn ${turn}`, 'Revert the later changes first, or go file by file.');
    if (steps.length === 0) throw new BelayError('wrong_state', `Every file is already as it was before turn ${turn}.`);
    return this.apply(checkout, steps, { lines: null, turn });
  }

  async undo(checkout: string, id: string): Promise<void> {
    const [steps, moved]: [Step[], string[]] = [[], []];
    const leavingLinks: string[] = [];
    const stored = await this.store.load(checkout, id);
    // A link comes before the files that take its place, since nothing can be read through it.
    for (const step of stored.toSorted((a, b) => a.path.length - b.path.length)) {
      const isBelowLink = leavingLinks.some((link) => step.path.startsWith(`${link}/`));
      const now = isBelowLink ? null : await readEntry(checkout, step.path);
      if (now?.kind === 'link' && !step.from) leavingLinks.push(step.path);
      if (isSame(now, step.to)) steps.push(backwards(step));
      // A host that died during the revert may not have reached this file.
      else if (!isSame(now, step.from)) moved.push(step.path);
    }
    const wayOut = `Undo later reverts first, or copy what you need from ${this.store.replacedBy(id)}.`;
    if (moved.length > 0) throw movedError(moved, 'the revert', wayOut);
    await takeSteps(checkout, steps);
    await this.store.drop(id);
  }

  private async apply(checkout: string, steps: Step[], about: Pick<Revert, 'lines' | 'turn'>): Promise<Revert> {
    await this.store.expire();
    const revert = await this.store.save(checkout, steps, about);
    await takeSteps(checkout, steps, () => this.store.drop(revert.id));
    return revert;
  }
}
