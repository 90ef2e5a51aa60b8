import fs from 'node:fs';
import path from 'node:path';
import { BelayError, type ForkWorktree } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { realFolder } from '../base';
import { Locator, WorktreeRecords } from '../checkouts';
import { Git } from '../git';
import type { Reading } from '../history';
import type { SessionRecord } from '../sessions';
import { Creator } from '../worktrees';
import { TurnSnapshots } from './turn-snapshots';

/** Where a fork runs. */
export interface Place {
  cwd: string;
  notices: string[];
  undo(): Promise<void>;
}

interface Wish extends ForkWorktree {
  /** What to name a branch after. */
  task: string;
  /** Has only the turn that the fork leaves out first. */
  cut: Reading | undefined;
}

/** Makes the folder for a fork. The original's checkout is only read. */
@singleton()
export class ForkPlaces {
  constructor(
    @inject(Creator) private readonly creator: Creator,
    @inject(Locator) private readonly locator: Locator,
    @inject(WorktreeRecords) private readonly records: WorktreeRecords,
    @inject(TurnSnapshots) private readonly snapshots: TurnSnapshots,
    @inject(Git) private readonly git: Git,
  ) {}

  beside({ cwd }: SessionRecord): Place {
    return { cwd: realFolder(cwd), notices: [], undo: () => Promise.resolve() };
  }

  async inWorktree(
    source: SessionRecord,
    { branch, task, cut, files = cut ? 'beforeTurn' : 'committed' }: Wish,
  ): Promise<Place> {
    const snapshot = files === 'beforeTurn' ? await this.snapshotBefore(source, cut) : undefined;
    // A snapshot outlasts its worktree.
    const layout = this.locator.repository(snapshot && !fs.existsSync(source.cwd) ? source.project : source.cwd);
    const base = snapshot && (await this.baseOf(layout.main, snapshot, branch));
    const made = await this.creator.create(layout, { branch, base, carry: files === 'uncommitted' }, task);
    try {
      if (snapshot) await this.restore(made.path, snapshot, await this.git.branchOf(layout.checkout ?? layout.main));
    } catch (error) {
      await made.undo();
      throw error;
    }
    const inside = path.join(made.path, path.relative(source.checkout ?? source.cwd, source.cwd));
    return { cwd: fs.existsSync(inside) ? inside : made.path, notices: made.notices, undo: () => made.undo() };
  }

  private async snapshotBefore(source: SessionRecord, cut: Reading | undefined): Promise<string> {
    if (!cut) throw new BelayError('invalid_input', 'Name the turn before which to take the files.');
    const [snapshot] = await this.snapshots.of(cut, source);
    if (snapshot?.start) return snapshot.start;
    const why = snapshot?.lost ?? 'Belay did not see that turn from its start to its end.';
    const wayOut = 'Take the files as they are now, with --carry or --committed.';
    throw new BelayError(
      'wrong_state',
      `The files as they were before turn ${cut.turns[0]?.turn} are not known. ${why} ${wayOut}`,
    );
  }

  /** The commit that was checked out when the snapshot was taken. */
  private async baseOf(main: string, snapshot: string, branch: string | undefined): Promise<string> {
    if (branch !== undefined && (await this.git.commitOf(main, `refs/heads/${branch}`)))
      throw new BelayError(
        'wrong_state',
        `The branch ${branch} exists. Earlier files need a new one: choose another name.`,
      );
    const head = await this.git.commitOf(main, `${snapshot}^`);
    if (head) return head;
    throw new BelayError(
      'wrong_state',
      'There was no commit then to start a worktree from. Use --carry or --committed.',
    );
  }

  /** What was uncommitted then is uncommitted again, and the work lands where that of any other fork would. */
  private async restore(folder: string, snapshot: string, landsOn: string | null): Promise<void> {
    await this.git.read(folder, ['read-tree', '--reset', '-u', snapshot]);
    await this.git.read(folder, ['reset', '--quiet']);
    const record = this.records.find(folder);
    if (record && landsOn) this.records.save(folder, { ...record, base: `refs/heads/${landsOn}` });
  }
}
