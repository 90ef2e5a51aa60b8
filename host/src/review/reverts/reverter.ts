import { BelayError, type DrawnFile, type LineChoice, type Revert } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { backwards, isSame, movedError, readEntry, takeSteps, type Step } from './disk';
import { RevertPlanner } from './revert-planner';
import { UndoStore } from './undo-store';

/** Reverts and undoes. The undo is stored before a file is touched, and a file that has moved stops the whole of it. */
@singleton()
export class Reverter {
  constructor(
    @inject(RevertPlanner) private readonly planner: RevertPlanner,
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
  async revertTurn(checkout: string, files: readonly DrawnFile[], turn: number): Promise<Revert> {
    const { steps, moved } = await this.planner.wholeFiles(checkout, files);
    if (moved.length > 0)
      throw movedError(moved, `turn ${turn}`, 'Revert the later changes first, or go file by file.');
    if (steps.length === 0) throw new BelayError('wrong_state', `Every file is already as it was before turn ${turn}.`);
    return this.apply(checkout, steps, { lines: null, turn });
  }

  async undo(checkout: string, id: string): Promise<void> {
    const [steps, moved]: [Step[], string[]] = [[], []];
    for (const step of await this.store.load(checkout, id)) {
      const now = await readEntry(checkout, step.path);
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
